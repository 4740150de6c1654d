noise: |-
  \#.*
  | ^from [ \t]+ sys [ \t]+ import (?! .* \b as \b) [\w, \t]* $  # importing stdin does not read it
  | (?P<interpolated> \b (?: [fF][rR]? | [rR][fF] ) (?:
      """ (?: [^"\\] | \\[\s\S] | "(?!"") )*+ (?:""")? | ''' (?: [^'\\] | \\[\s\S] | '(?!'') )*+ (?:''')?
      | " (?: [^"\\\n] | \\[\s\S] )*+ "? | ' (?: [^'\\\n] | \\[\s\S] )*+ '? ))
  | """ (?: [^"\\] | \\[\s\S] | "(?!"") )*+ (?:""")? | ''' (?: [^'\\] | \\[\s\S] | '(?!'') )*+ (?:''')?
  | " (?: [^"\\\n] | \\[\s\S] )*+ "? | ' (?: [^'\\\n] | \\[\s\S] )*+ '?
holes: '\{ [^{}]* \}'
reads: |-
  \b (?: stdin | __stdin__ | fdopen | FileIO | mmap | os \s* \. \s* read ) \b
  | input \s* \( (?<! \w input \( ) | \b raw_input \b
  | (?: = | \b iter \s* \( ) [ \t]* input [ \t]* (?: [;,] | $ )
  | \b (?: open | read ) \s* \( \s* (?: file \s* = \s* )? 0
entry: '\b (?: p?print | stdout | __stdout__ | write | writelines ) \b'
script: true

# A name for something else counts too: `input = sys.stdin.readline` reads nothing until it is used.
functions: |-
  ^ [ \t]*+ (?: async [ \t]+ )? def [ \t]+ (\w+)
  | ^ (\w+) [ \t]* = [ \t]* (?: lambda \b | [\w.]++ (?= [ \t]* $ ) )
classes: '^ class [ \t]+ (Solution) \b'
indented: |-
  ^ ([ \t]*+) (?: async [ \t]+ )? (?: def | class ) [ \t]+ \w+
  ( .* (?: \n (?: \1 [ \t)] .* | [ \t]* $ ) )*+ )

types: {int: int, long: int, double: float, bool: bool, char: str, string: str}
array: list[{}]
driver: gridjudge_driver.py
