; include javascript/outline_shared.scm
(field_definition property: (_) @name value: [
  (function_expression parameters: (_) @parameters)
  (arrow_function parameters: (_) @parameters)
  (arrow_function parameter: (_) @parameters)]) @function
