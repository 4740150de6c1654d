; include javascript/outline_shared.scm
(public_field_definition name: (_) @name value: [
  (function_expression parameters: (_) @parameters)
  (arrow_function parameters: (_) @parameters)
  (arrow_function parameter: (_) @parameters)]) @function
(abstract_class_declaration name: (_) @name) @type
(import_require_clause source: (string (_) @import))
