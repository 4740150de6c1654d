((function_declaration name: (_) @name parameters: (_) @parameters) @function (#not-eq? @name "init"))
(method_declaration
  receiver: (_ (_ type: [(type_identifier) @owner (pointer_type (_) @owner) (generic_type) @owner]))
  name: (_) @name parameters: (_) @parameters) @function
(source_file (type_declaration (_ name: (_) @name) @type))
(source_file (var_declaration (var_spec name: (identifier) @name @variable)))
(source_file (var_declaration (var_spec_list (var_spec name: (identifier) @name @variable))))
(source_file (const_declaration (const_spec name: (identifier) @name @variable)))
(function_declaration name: (_) @implicit (#eq? @implicit "init"))

(function_declaration name: (_) @entry (#eq? @entry "main"))

(import_spec path: (_ (_) @import.folder))
(import_spec path: (_ (_) @import) (#eq? @import "testing"))
(import_spec path: (_ (_) @loads) (#eq? @loads "embed"))

(comment) @comment
[(interpreted_string_literal) (raw_string_literal) (rune_literal)] @string

(selector_expression field: (_) @reads (#eq? @reads "Stdin"))
((selector_expression) @reads (#match? @reads "^fmt[.]Scan"))

; for build.py
(package_clause (_) @package)
(import_spec name: (_) @import.alias)
(selector_expression operand: (identifier) @qualifier)
