noise: |-
  //.* | /\* (?: [^*/] | \*(?!/) | /(?!\*) | /\* [\s\S]*? (?: \*/ | \Z ) )*+ (?:\*/)?
  | "/dev/stdin" | \#" .*? (?: "\# | $ )
  | (?P<interpolated> """ (?: [^"\\] | \\[\s\S] | "(?!"") )*+ (?:""")? | " (?: [^"\\\n] | \\. )*+ "? )
holes: '\\\( .*'
reads: |-
  \b (?: readLine | standardInput | stdin | STDIN_FILENO | getchar (?:_unlocked)? | v?scanf | mmap ) \b
  | \b (?: read \s* \( | fdopen \s* \( | fileDescriptor \s* : ) \s* 0
entry: '\b (?: print | debugPrint | standardOutput | stdout | puts | putchar \w* | v?printf | f?write ) \b'
script: true

functions: '\b func \s+ (\w+) [^{};]{0,2000}+ \{'
classes: '\b (?: class | struct | enum | extension ) \s+ (Solution) \b [^;{}]{0,200}+ \{'

types: {int: Int, long: Int, double: Double, bool: Bool, char: Character, string: String}
array: "[{}]"
driver: gridjudge_driver.swift
driver_leads: false
edits:
  - find: '@main \b'
  - find: '\b (?: file )? private (?= [ ]+ (?: (?: final | static ) [ ]+ )? (?: func | class | struct ) \b )'
    put: internal
  # Foundation takes long to load, so it is imported only for code that seems to use it.
  - find: '\Z'
    put: |
      {{ "\n" * 4 }}#if canImport(Glibc)
      import Glibc
      #endif
      {% if code is matching("\\b(NS[A-Z]\\w+|CharacterSet|Date|Decimal|IndexSet|components|replacingOccurrences"
          "|trimmingCharacters|padding|capitalized)\\b|\\(format:|\\.range\\(of:") %}
      import Foundation
      {% endif %}
      gridjudgeRun()
