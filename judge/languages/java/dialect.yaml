noise: |-
  //.* | /\* [\s\S]*? (?: \*/ | \Z )
  | """ (?: [^"\\] | \\[\s\S] | "(?!"") )*+ (?:""")?
  | " (?: [^"\\\n] | \\. )*+ "? | ' (?: [^'\\\n] | \\ . [^'\n]{0,8} ) '
reads: |-
  \b (?: (?: System | FileDescriptor ) \s* \. \s* (?: in | console ) | stdin | readln ) \b
  | \A (?> [\s\S]*? System \. \* ) [\s\S]*? \b in \b  # after a static import
entry: '\b void \s+ main \s* \('
functions: '(?!)()'  # every function is a method
methods: '\b (\w+) \s* \( \s* \) [^;{}()=]*+ \{'
classes: '\b class \s+ (\w+) [^;{}]{0,200}+ \{'

types: {int: int, long: long, double: double, bool: boolean, char: char, string: String}
array: "{}[]"
driver: GridjudgeDriver.java
edits:
  - find: '\A (?: \s* package \b [^;]* ; )? ()'
    put: >-
      import java.util.*; import java.util.function.*; import java.util.stream.*;
      import java.util.concurrent.*; import java.math.*; import java.io.*;
  - find: '\b import [ \t]+ javafx\.util\.(?: Pair | \* ) ;'
