noise: |-
  \A \#! .* | //.* | /\* [\s\S]*? (?: \*/ | \Z )
  | " (?: [^"\\\n] | \\[\s\S] )*+ "? | ' (?: [^'\\\n] | \\[\s\S] )*+ '?
  | ` /dev/stdin ` | (?P<interpolated> ` (?: [^`\\] | \\[\s\S] )*+ `? )
  | (?: (?<= [(,=:!&|?>] ) | (?<= return ) ) [ ]? / (?! [/*] ) (?: [^/\\\n] | \\. ){1,200}+ /  # a regular expression
holes: '\$\{ [^}]*'
reads: '\b (?: stdin | openStdin | readFileSync | readSync | readFile | createReadStream | fs \. read ) \b'
entry: '\b (?: console | stdout | write \w* | appendFileSync ) \b'
script: true

functions: |-
  (?<! [^\n;}] ) [ \t]*+ (?: export [ ]+ (?: default [ ]+ )? )? (?: async [ ]+ )? (?:
    function \s+ (\w+) \s* \( \s* \) \s* \{
    | (?: (?: var | let | const ) \s+ )? (\w+) \s* = \s* (?: async \s* )?
      (?: function \b [\w\s]*+ \( \s* \) \s* \{ | (?: \( \s* \) | \w+ ) \s* => \s* \{? ) )
methods: '\b (\w+) \s* (?: \( \s* \) \s* \{ | = \s* (?: function \b | (?: \( \s* \) | \w+ ) \s* => ) )'
classes: '\b class \s+ (Solution) \b [^;{}]{0,200}+ \{'

types: {int: number, long: number, double: number, bool: boolean, char: string, string: string}
array: "{}[]"
driver: gridjudge_driver.js
edits:
  - find: '^ [ \t]*+ ( export [ ]+ (?: default [ ]+ )? ) (?= \w )'
  - find: '^ [ \t]*+ ( export [ ]* \{ [\w, ]* \} )'
