noise: |-
  //.* | /\* (?: [^*/] | \*(?!/) | /(?!\*) | /\* [\s\S]*? (?: \*/ | \Z ) )*+ (?:\*/)?
  | \b b?r (\#*) " [\s\S]*? (?: " \1 | \Z )
  | " (?: [^"\\] | \\[\s\S] )*+ "? | ' (?: [^'\\\n] | \\ . [^'\n]{0,8} ) '
reads: '\b (?: stdin | Stdin | from_raw_fd | mmap | scanf | getchar \w* ) \b | \b read \s* \( \s* 0'
entry: '\b fn \s+ main \b'
functions: '\b fn \s+ (\w+) [^{};]{0,2000}+ \{'
classes: '\b impl \s+ (Solution) \s* \{'

types: {int: i32, long: i64, double: f64, bool: bool, char: char, string: String}
array: Vec<{}>
driver: gridjudge_driver.rs
driver_leads: false
edits:
  - find: '\b fn \s+ (main) \b'
    put: _main
  - find: '\Z'
    put: "\n\n\n\ninclude!(\"{{ driver }}\");\n"
