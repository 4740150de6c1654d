(function_definition
  type: (primitive_type) @void declarator: (function_declarator declarator: (identifier) @_name) body: (_) @body
  (#eq? @void "void") (#eq? @_name "main"))
