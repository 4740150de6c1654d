(simple_identifier) @use
(navigation_suffix (simple_identifier) @member)
(value_argument_label (simple_identifier) @member)

(property_declaration (pattern [(simple_identifier) @binds (_ (simple_identifier) @binds)])) @after
(for_statement (pattern [(simple_identifier) @binds (_ (simple_identifier) @binds)])) @scope
(guard_statement bound_identifier: (simple_identifier) @binds)
(if_statement bound_identifier: (simple_identifier) @binds) @scope
(while_statement bound_identifier: (simple_identifier) @binds) @scope
(_ (parameter (simple_identifier) @binds)) @scope
(lambda_parameter (simple_identifier) @binds)

(directly_assignable_expression [(simple_identifier) @changes (_ . (simple_identifier) @changes) (_ . (_ . (simple_identifier) @changes))])
(call_expression (navigation_expression . (simple_identifier) @changes))

(source_file [(assignment) (switch_statement) (repeat_while_statement)] @statement)
