(call_expression function: (identifier) @name arguments: (_) @arguments (#match? @name "^[fs]?scanf_s$"))
