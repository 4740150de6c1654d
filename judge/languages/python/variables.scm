(identifier) @use
(attribute attribute: (_) @member)
(keyword_argument name: (_) @member)

(assignment left: [(identifier) @binds (pattern_list (identifier) @binds) (tuple_pattern (identifier) @binds)
  (list_pattern (identifier) @binds)]) @after
(named_expression name: (_) @binds) @after
(as_pattern_target (identifier) @binds)
(for_statement left: [(identifier) @binds (_ (identifier) @binds) (_ (_ (identifier) @binds))])
(_ (for_in_clause left: [(identifier) @binds (_ (identifier) @binds)])) @scope
(_ parameters: (_ [(identifier) @binds (_ . (identifier) @binds)])) @scope

(global_statement (identifier) @global)
(augmented_assignment left: (identifier) @changes)
(expression_statement (_ left: [(_ . (identifier) @changes) (_ . (_ . (identifier) @changes))]))
(expression_statement (call function: (attribute object: [(identifier) @changes (_ . (identifier) @changes)])))

(module [(expression_statement) (delete_statement) (match_statement)] @statement)
