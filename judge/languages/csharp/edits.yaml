effort: {edits: 450, run_ms: 80, build_ms: 900, shared_build_ms: 1300}
nodes:
  block: [block, global_statement]
  function: [method_declaration, constructor_declaration, local_function_statement, lambda_expression]
  scope: [block, method_declaration, constructor_declaration, local_function_statement, lambda_expression, for_statement,
    foreach_statement, declaration_list]
  loop: [for_statement, foreach_statement, while_statement, do_statement]
  branch: [if_statement]
  statement: [expression_statement, return_statement, break_statement, continue_statement]
  declaration: [local_declaration_statement]
  operation: [binary_expression, assignment_expression]
  name: [identifier]
  number: [integer_literal]
  text: [character_literal, string_literal]
  sequence: [initializer_expression, collection_expression, tuple_expression, argument_list]
  access: [element_access_expression, member_access_expression]
  call: [invocation_expression]
  skipped: [using_directive, file_scoped_namespace_declaration, type_argument_list, attribute_list, base_list]
  bindings: [variable_declarator.name, parameter.name, foreach_statement.left, declaration_expression.name, tuple_pattern]
  conditions: [if_statement.condition, while_statement.condition, for_statement.condition, do_statement.condition]
  values: ["variable_declarator.after:=", foreach_statement.right, arrow_expression_clause.last]
words:
  abs: Math.Abs($X)
  max: Math.Max($X, $Y)
  min: Math.Min($X, $Y)
  lowest: int.MinValue
  highest: int.MaxValue
swaps:
  - [Min, Max]
  - [MinValue, MaxValue]
  - [Floor, Ceiling]
  - [First, Last]
  - [AddFirst, AddLast]
  - [RemoveFirst, RemoveLast]
  - [Any, All]
  - [OrderBy, OrderByDescending]
guards: [$X == null, $X.Length == 0, "$X[0][0] == 1"]
traps:
  - find: "for (int $I = 0; $I < $Q.Count; $$S)"
    given: [$Q.Dequeue()]
    put: "for (int $I = 0, count = $Q.Count; $I < count; $S)"
    cost: 0.8
  - {find: "int $X = 0", given: [$X += $Y], put: long $X = 0, cost: 2.4}
  - {find: "int $X = 1", given: [$X *= $Y], put: long $X = 1, cost: 2.4}
  - {find: $A * $B, put: (long) $A * $B, cost: 4}
  - {find: $A / $B, put: (double) $A / $B, cost: 5}
  - {find: int.MaxValue, put: int.MaxValue / 2, cost: 3}
  - {find: "$D.Add($K, $V)", put: ["$D[$K] = $V", "$D.TryAdd($K, $V)"], cost: 2}
  - {find: $L.Add($X), given: [$X.Add($$Y)], put: $L.Add($X.ToList()), cost: 1}
  - {find: "$A[$I] - $B[$I]", put: ["$B[$I] - $A[$I]", "$A[$I].CompareTo($B[$I])"], cost: 2.5}
  - {find: if ($$C), put: while ($C), cost: 4.9}
  - {find: else if, put: if, cost: 4.9}
  - {find: return true;, given: [$S.Pop()], put: return $S.Count == 0;, cost: 2.5}
  - {find: $S.Pop() != $X, put: $S.Count == 0 || $S.Pop() != $X, cost: 3}
  - {find: "$W[$K] += $B", put: "$W[$K] = ($W[$K] + $B) % 1000000007", kind: modulus, cost: 4}
  - {find: $Q.Enqueue($$X);, given: ["!$S[$I]"], put: "$S[$I] = true; $Q.Enqueue($X);", kind: mark, cost: 3, speed: true}
  - {find: $F($$A);, given: [$L.Add($X)], put: "$F($A); $L.RemoveAt($L.Count - 1);", cost: 5.5}
switch:
  selected: Gridjudge.Edit.Number
  statement: {open: "{", case: "if ($SELECTED == $N) { $NEW } else", close: "{ $OLD } }"}
  condition: &expression {open: "($SELECTED switch {", case: "$N => ($NEW),", close: "_ => ($OLD) })"}
  value: *expression
  declaring: [declaration_expression, declaration_pattern]
  braced_lists: [initializer_expression]
