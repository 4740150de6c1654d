effort: {edits: 450, run_ms: 50, build_ms: 80, shared_build_ms: 80}
nodes:
  block: [statement_block, program]
  function: [function_declaration, function_expression, arrow_function, method_definition]
  scope: [statement_block, function_declaration, function_expression, arrow_function, method_definition, for_statement, for_in_statement]
  loop: [for_statement, for_in_statement, while_statement, do_statement]
  branch: [if_statement]
  statement: [expression_statement, return_statement, break_statement, continue_statement]
  declaration: [lexical_declaration, variable_declaration]
  operation: [binary_expression, assignment_expression, augmented_assignment_expression]
  name: [identifier]
  number: [number]
  text: [string]
  sequence: [array, array_pattern, arguments]
  access: [subscript_expression, member_expression]
  call: [call_expression]
  skipped: [import_statement, hash_bang_line, type_annotation, type_arguments]
  bindings: [variable_declarator.name, formal_parameters, for_in_statement.left, arrow_function.parameter]
  conditions: [if_statement.condition, while_statement.condition, for_statement.condition, do_statement.condition]
  values: [variable_declarator.value, for_in_statement.right, for_statement.increment]
words:
  abs: Math.abs($X)
  max: Math.max($X, $Y)
  min: Math.min($X, $Y)
  lowest: -Infinity
  highest: Infinity
  edge_answers: "0 [] null"
swaps:
  - [pop, shift]
  - [push, unshift]
  - [some, every]
  - [slice, splice]
  - [floor, trunc]
  - [MAX_SAFE_INTEGER, MIN_SAFE_INTEGER]
guards: ["!$X", $X.length === 0, "$X[0][0] === 1"]
traps:
  # A Set or a Map compares arrays by identity.
  - find: "$S.has([$$X])"
    put: "$S.has([$X].join())"
    also:
      - {find: "$S.has([$$Y])", put: "$S.has([$Y].join())"}
      - {find: "$S.add([$$Y])", put: "$S.add([$Y].join())"}
      - {find: "$S.get([$$Y])", put: "$S.get([$Y].join())"}
      - {find: "$S.set([$$Y],", put: "$S.set([$Y].join(),"}
      - {find: "new Set([[$$Y]])", put: "new Set([[$Y].join()])"}
    cost: 0.5
    speed: true
  - {find: "new Array($N).fill($R)", given: [$M.fill($V)], put: "Array.from({length: $N}, () => $R)", cost: 1}
  - {find: "Array($N).fill($R)", given: [$M.fill($V)], put: "Array.from({length: $N}, () => $R)", cost: 1}
  - {find: $A.sort(), put: ["$A.sort((a, b) => a - b)", "$A.sort((a, b) => a[0] - b[0])"], cost: 0.5}
  - {find: "$A[$I] - $B[$I]", put: ["$A[0] - $B[0]", "$A[1] - $B[1]", "$A[2] - $B[2]"], cost: 2.6}
  - {find: $A / $B, put: [Math.floor($A / $B), Math.trunc($A / $B)], cost: 1.5}
  - {find: $L.push($X), given: [$X.push($$Y)], put: "$L.push([...$X])", cost: 1}
  - {find: for (const $X in $L), put: for (const $X of $L), cost: 1}
  - {find: for (let $X in $L), put: for (let $X of $L), cost: 1}
  - find: "for (let $I = 0; $I < $Q.length; $$S)"
    given: [$Q.shift()]
    put: "for (let $I = 0, count = $Q.length; $I < count; $S)"
    cost: 0.8
  - {find: "if ($M[$K])", put: "if ($M[$K] !== undefined)", cost: 2}
  - {find: "if ($M.get($K))", put: "if ($M.has($K))", cost: 1}
  - {find: if ($A = $B), put: if ($A === $B), cost: 0.5}
  - {find: if ($$C), put: while ($C), cost: 4.9}
  - {find: else if, put: if, cost: 4.9}
  - {find: return true, given: [$S.pop()], put: return $S.length === 0, cost: 2.5}
  - {find: return $L;, given: [$L.push($$X)], put: return $L.reverse();, cost: 3}
  - {find: "$W[$K] += $B", put: "$W[$K] = ($W[$K] + $B) % 1000000007", kind: modulus, cost: 4}
  - {find: $Q.push($$X);, given: ["!$S[$I]"], put: "$S[$I] = true; $Q.push($X);", kind: mark, cost: 3, speed: true}
  - {find: $Q.push($$X);, given: [$S.has($Y)], put: "$S.add($Y); $Q.push($X);", kind: mark, cost: 3, speed: true}
  - {find: $F($$A);, given: [$L.push($X)], put: "$F($A); $L.pop();", cost: 5.5}
switch:
  selected: gridjudgeEdit()
  # A negative number comes from a shared process, where a loop must end by itself.
  after: |
    function gridjudgeEdit() {
      const state = gridjudgeEdit.state ??= {number: Number(process.argv.at(-1)), steps: 0};
      if (state.number < 0 && ++state.steps > 200000) process.exit(0);
      return Math.abs(state.number);
    }
  statement: {open: "{", case: "if ($SELECTED == $N) { $NEW } else", close: "{ $OLD } }"}
  condition: &expression {open: "(", case: "$SELECTED == $N ? ($NEW) :", close: "($OLD))"}
  value: *expression
