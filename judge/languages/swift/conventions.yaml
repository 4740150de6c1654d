script: true
input_words: [readLine, standardInput]
shared_names: true
one_main: true
entry_files: [main.swift]
tool_imports: [XCTest, Testing, PackageDescription]
build_step: swift.build:plan
import_line: '^(?:@testable )?import +(\w+)'
standard_imports: (Foundation|Swift|Glibc|Dispatch)\b
stand_in: import Foundation  # UIKit, Cocoa and Darwin each bring much of it
