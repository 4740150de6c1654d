like: javascript
effort: {edits: 450, run_ms: 50, build_ms: 600, shared_build_ms: 900}
nodes:
  skipped: [import_statement, hash_bang_line, type_annotation, type_arguments, type_parameters, interface_declaration,
    type_alias_declaration, ambient_declaration]
  bindings: [variable_declarator.name, required_parameter.pattern, optional_parameter.pattern, for_in_statement.left,
    arrow_function.parameter]
