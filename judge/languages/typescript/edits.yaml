like: javascript
nodes:
  skipped: [import_statement, hash_bang_line, type_annotation, type_arguments, type_parameters, interface_declaration,
    type_alias_declaration, ambient_declaration]
  bindings: [variable_declarator.name, required_parameter.pattern, optional_parameter.pattern, for_in_statement.left,
    arrow_function.parameter]
