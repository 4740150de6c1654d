script: true
input_words: [readLine, standardInput]
shared_names: true
one_main: true
entry_files: [main.swift]
tool_imports: [XCTest, Testing, PackageDescription]
build_step: swift.build:plan
