[(identifier) (shorthand_property_identifier)] @use

(variable_declarator name: [(identifier) @binds (_ [(identifier) (shorthand_property_identifier_pattern)] @binds)
  (_ (_ [(identifier) (shorthand_property_identifier_pattern)] @binds))]) @after
(for_in_statement left: [(identifier) @binds (_ (identifier) @binds)]) @scope
(_ parameters: (_ [(identifier) @binds (_ . (identifier) @binds) (array_pattern (identifier) @binds)])) @scope
(arrow_function parameter: (_) @binds) @scope
(program (expression_statement (assignment_expression left: (identifier) @binds) @after))

(update_expression (identifier) @changes)
(expression_statement (_ left: [(identifier) @changes (_ object: [(identifier) @changes (_ object: (identifier) @changes)])]))
(call_expression function: (member_expression object: [(identifier) @changes (_ object: (identifier) @changes)]))

(program [(expression_statement) (do_statement) (switch_statement)] @statement)
