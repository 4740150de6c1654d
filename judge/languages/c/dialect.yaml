noise: |-
  // (?: \\ \n | . )*+ | /\* [\s\S]*? (?: \*/ | \Z )
  | " (?: [^"\\\n] | \\[\s\S] )*+ "? | ' (?: [^'\\\n] | \\ . [^'\n]{0,8} ) '
  | ^ [ \t]* \# [ \t]* (?: if [ \t]+ 0 \b | ifdef [ \t]+ _? (?: LOCAL | DEBUG | TEST ) )  # left out of a build
    [\s\S]*? (?: ^ [ \t]* \# [ \t]* (?: el | endif ) | \Z )
reads: |-
  \b (?: v?w?scanf (?:_s)? | getw?char (?:_unlocked)? | gets | stdin | STDIN_FILENO | mmap | SYS_read ) \b
  | \b (?: read | fdopen | syscall ) \s* \( \s* 0
entry: '\b main \s* \('
functions: '\b (\w+) \s* \( \s* \) \s* \{'

types: {int: int, long: long long, double: double, bool: bool, char: char, string: char*}
array: "{}*"
driver: gridjudge_driver.c
