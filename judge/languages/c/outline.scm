(function_definition declarator: (_) @declarator) @function
(function_declarator declarator: (identifier) @name parameters: (_) @parameters) @signature
(struct_specifier name: (_) @name body: (_)) @type
(type_definition type: (struct_specifier !name body: (_)) declarator: (type_identifier) @name) @type
(translation_unit (declaration declarator: [
  (identifier) @name
  (_ declarator: (identifier) @name)
  (_ declarator: (_ declarator: (identifier) @name))] @variable)
  @_declaration (#not-match? @_declaration "^extern") (#not-match? @variable "^[^=]*[(]"))

(function_definition declarator: (function_declarator declarator: (identifier) @entry) (#any-of? @entry "main" "_tmain"))
(ERROR (function_declarator declarator: (identifier) @entry) (#eq? @entry "main"))
; `main() {` with no result type
(translation_unit (expression_statement (call_expression function: (identifier) @entry)) (#eq? @entry "main"))

(preproc_include path: (_) @import)

(comment) @comment
(preproc_ifdef "#ifdef" name: (_) @_macro (#match? @_macro "(^|_)(LOCAL|DEBUG|(UNIT|SELF)?TEST|DEMO|STANDALONE)")) @comment
(preproc_if condition: (preproc_defined (_) @_macro) (#match? @_macro "(^|_)(LOCAL|DEBUG|(UNIT|SELF)?TEST|DEMO|STANDALONE)")) @comment
(preproc_if condition: (number_literal) @_zero (#eq? @_zero "0")) @comment
[(preproc_else) (preproc_elif)] @enabled
[(string_literal) (char_literal)] @string

((identifier) @reads (#match? @reads "^(v?w?scanf(_s)?|getw?char(_unlocked)?|gets|stdin|STDIN_FILENO)$"))
((preproc_arg) @reads (#match? @reads "scanf|getchar|stdin|cin *>>"))
(call_expression function: (identifier) @reads arguments: (_ . (number_literal) @_zero)
  (#any-of? @reads "read" "fdopen") (#eq? @_zero "0"))
