(function_declaration "func" . _ @name) @function
(init_declaration "init" @name) @function
(class_declaration name: (type_identifier) @name) @type
(class_declaration name: (user_type) @name) @extension
(protocol_declaration name: (_) @name) @type
(typealias_declaration "typealias" . (type_identifier) @name) @type
(source_file (property_declaration (pattern (simple_identifier) @name)) @variable @assignment)

((attribute) @entry (#eq? @entry "@main"))
(source_file [(call_expression) (for_statement) (while_statement) (if_statement) (guard_statement) (do_statement)] @statement)

(import_declaration (identifier) @import) @import.statement

[(comment) (multiline_comment)] @comment
[(line_string_literal) (multi_line_string_literal) (raw_string_literal)] @string
(interpolated_expression) @interpolation

((simple_identifier) @reads (#match? @reads "^(readLine|standardInput|stdin|STDIN_FILENO|getchar(_unlocked)?|v?scanf)$"))
((simple_identifier) @prints (#any-of? @prints "print" "debugPrint" "standardOutput" "stdout" "puts" "fwrite" "assert"))
((simple_identifier) @tries (#any-of? @tries "CommandLine" "FileManager" "defaultTestSuite"))

; for the edits in dialect.yaml
(function_declaration (modifiers (visibility_modifier) @private) (#any-of? @private "private" "fileprivate"))
(class_declaration (modifiers (visibility_modifier) @private) (#any-of? @private "private" "fileprivate"))
