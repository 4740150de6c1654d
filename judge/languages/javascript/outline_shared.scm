; What JavaScript and TypeScript have in common.
(function_declaration name: (_) @name parameters: (_) @parameters) @function
(generator_function_declaration name: (_) @name parameters: (_) @parameters) @function
(class_body (method_definition name: (_) @name parameters: (_) @parameters) @function)
(variable_declarator name: (identifier) @name value: [
  (function_expression parameters: (_) @parameters)
  (arrow_function parameters: (_) @parameters)
  (arrow_function parameter: (_) @parameters)]) @function
(program (expression_statement (assignment_expression left: (identifier) @name right: [
  (function_expression parameters: (_) @parameters)
  (arrow_function parameters: (_) @parameters)
  (arrow_function parameter: (_) @parameters)]) @function))
(class_declaration name: (_) @name) @type
(variable_declarator name: (identifier) @name value: (class)) @type

(program (if_statement condition: (_) @entry (#match? @entry "require[.]main|import[.]meta")))
(program [(if_statement) (for_statement) (for_in_statement) (while_statement) (try_statement)
  (expression_statement [(call_expression) (await_expression) (unary_expression)])] @statement)
; `window.solve = solve` is no export that the function needs.
(program (expression_statement (_ left: (member_expression object: (identifier) @_page))) @statement (#eq? @_page "window"))
(program [(lexical_declaration) (variable_declaration)] @assignment)

(import_statement source: (string (_) @import))
(export_statement source: (string (_) @import))
(call_expression function: (_) @_load arguments: (_ . (_ (string_fragment) @import)) (#any-of? @_load "require" "import"))
[(import_statement) (export_statement)] @module
((meta_property) @module (#eq? @module "import.meta"))

[(comment) (hash_bang_line)] @comment
[(string) (template_string) (regex)] @string
(template_substitution (_) @interpolation)

([(identifier) (property_identifier)] @reads
  (#any-of? @reads "stdin" "openStdin" "readFileSync" "readSync" "readFile" "createReadStream"))
([(identifier) (property_identifier)] @prints (#any-of? @prints "console" "stdout" "writeSync" "writeFileSync" "assert"))
((member_expression) @exits (#eq? @exits "process.exit"))
((member_expression) @tries (#eq? @tries "process.argv"))
"await" @tries
; These are usual names for a program's own variables too.
((member_expression object: (identifier) @absent) (#any-of? @absent "window" "document" "Deno"))
((member_expression) @tries (#match? @tries "^(describe|it|test|suite)[.](each|only|skip|todo|concurrent)$"))
(call_expression function: (identifier) @tries
  (#any-of? @tries "prompt" "alert" "describe" "it" "test" "suite" "expect" "beforeEach" "beforeAll"))
(call_expression function: (_) @loads arguments: (_ . (_) @_name) (#any-of? @loads "require" "import") (#not-match? @_name "^('[^']*'|\"[^\"]*\")$"))

; for the edits in dialect.yaml
(export_statement "export" @export "default"? @export [declaration: (_) value: (_)])
(export_statement (export_clause) !source) @export
