name: Swift
order: 7
extensions: [.swift]
lexer: swift
grammar: tree_sitter_swift
time_factor: 2
install: "Install Swift from swift.org, or `apt install swiftlang`."
locate:
  command: [swiftc, -print-target-info]
  home: '"runtimeResourcePath": "(.*)/lib/swift"'
  version: ["{home}/bin/swiftc", --version]
main_file: main.swift
reads: ["{home}/lib", /proc/self/maps]  # the runtime finds its arguments through the map
compiler_reads: ["{home}/bin", "{home}/include", "{home}/share", /usr/include, /etc/alternatives]
environment: {SWIFT_BACKTRACE: enable=no}
# The system's modules are built once, into a cache that submissions can only read.
setup:
  files:
    main.swift: |
      import Dispatch
      import Foundation
      #if canImport(Synchronization)
      import CoreFoundation
      import Glibc
      import RegexBuilder
      import Synchronization
      #endif
  commands:
    - ["{home}/bin/swiftc", -swift-version, "5", -O, -wmo, -gline-tables-only, -module-cache-path, "{prepared}/modules",
       -no-color-diagnostics, "{options}", -c, main.swift]
    - ["{home}/bin/swiftc", -swift-version, "5", -O, -wmo, -gline-tables-only, -module-cache-path, "{prepared}/modules",
       -no-color-diagnostics, -c, main.swift]
options:
  - [-static-executable, -use-ld=lld, -Xclang-linker, "-Wl,-O0,--build-id=none,--threads=1"]
  - []
no_options_when: '\bimport\s+Foundation'  # linking its 50 MB takes longer than loading them for each test
options_when:
  '^\s*@main\b': [-parse-as-library]
retry_when:  # a system header has changed since the set-up, so the program builds modules of its own
  'error: .*\.pcm\b': [-module-cache-path, modules]
compile:
  ["{home}/bin/swiftc", -swift-version, "5", -O, -wmo, -gline-tables-only, -module-cache-path, "{prepared}/modules",
   -no-color-diagnostics, -Xclang-linker, -no-pie, -Xclang-linker, -Qunused-arguments,
   "{options}", "{sources}", -o, program]
dry_run: "-###"
out_of_memory: '(?i)fail(ed)? to allocate|Could not allocate memory'
crash_site: '([^\s:]+):(\d+)'
line_of_address: [llvm-symbolizer, --obj=program, "{address}"]
hints:
  "no such module|cannot find (type )?'(Deque|Heap|OrderedSet|OrderedDictionary)' in scope":
    That package is not offered. Only the standard library and Foundation are.
self_test: |
  print(readLine()!.split(separator: " ").map { Int($0)! }.reduce(0, +))
