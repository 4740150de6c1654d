noise: |-
  // (?: \\ \n | . )*+ | /\* [\s\S]*? (?: \*/ | \Z )
  | \b R" (\w{0,16}) \( [\s\S]*? (?: \) \1 " | \Z )
  | " (?: [^"\\\n] | \\[\s\S] )*+ "? | ' (?: [^'\\\n] | \\ . [^'\n]{0,8} ) '
  | ^ [ \t]* \# [ \t]* (?: if [ \t]+ 0 \b | ifdef [ \t]+ _? (?: LOCAL | DEBUG | TEST ) )  # left out of a build
    [\s\S]*? (?: ^ [ \t]* \# [ \t]* (?: el | endif ) | \Z )
reads: |-
  \b w?cin \b (?! \s* \. \s* (?: tie | sync_with_stdio | exceptions ) ) (?<! using [ ] std::cin )
  | \b (?: v?w?scanf (?:_s)? | getw?char (?:_unlocked)? | gets | stdin | STDIN_FILENO | mmap | SYS_read ) \b
  | \b (?: read | fdopen | syscall ) \s* \( \s* 0
entry: '\b main \s* \('
functions: '\b (\w+) \s* \( \s* \) [^;{}()=\#]*+ \{'
methods: '\b (\w+) \s* \( \s* \) [^;{}()=\#]*+ [{;]'
classes: '\b (?: class | struct ) \s+ (Solution) \b [^;{}]{0,200}+ \{'

types: {int: int, long: long long, double: double, bool: bool, char: char, string: string}
array: vector<{}>
driver: gridjudge_driver.cpp
