effort: {edits: 500, run_ms: 4, build_ms: 400, shared_build_ms: 700}
nodes:
  block: [statement_list]
  function: [function_declaration, method_declaration, func_literal]
  scope: [statement_list, function_declaration, method_declaration, func_literal, for_statement, if_statement]
  loop: [for_statement]
  branch: [if_statement]
  statement: [expression_statement, assignment_statement, inc_statement, dec_statement, return_statement, break_statement, continue_statement]
  declaration: [short_var_declaration, var_declaration]
  operation: [binary_expression, assignment_statement]
  name: [identifier]
  number: [int_literal]
  text: [rune_literal, interpreted_string_literal]
  sequence: [literal_value, argument_list]
  access: [index_expression, selector_expression]
  call: [call_expression]
  skipped: [package_clause, import_declaration, type_declaration, type_arguments, array_type]
  bindings: [short_var_declaration.left, var_spec.name, parameter_declaration.name, range_clause.left, for_clause.initializer]
  conditions: [if_statement.condition, for_clause.condition, "for_statement.after:for"]
  values: [short_var_declaration.right]
words:
  abs: max($X, -($X))
  return_if: if $X { return true }
  guard: if $X { return $Y }
  edge_answers: 0 nil
swaps:
  - [MaxInt, MinInt]
  - [MaxInt32, MinInt32]
  - [Left, Right]
  - [Front, Back]
  - [PushFront, PushBack]
guards: [$X == nil, len($X) == 0, "$X[0][0] == 1"]
traps:
  - {find: $A.Next, put: [$A, $A.Next.Next], cost: 4}
  - {find: "for $I := 0; $I < len($Q);", given: ["$Q[1:]"], put: "for $I, count := 0, len($Q); $I < count;", cost: 0.8}
  - {find: "append($L, $X)", given: ["$X = append($$Y)"], put: "append($L, append($X[:0:0], $X...))", cost: 1}
  - {find: "append($L, $X)", given: ["append($X, $Y)"], put: "append($L, append($X[:0:0], $X...))", cost: 1.2}
  - {find: "for $X := range", put: "for _, $X := range", cost: 2}
  - {find: "$X := $Y", given: ["$X = $Z"], put: $X = $Y, cost: 4}
  - {find: math.MaxInt, put: math.MaxInt / 2, cost: 3}
  - {find: math.MaxInt64, put: math.MaxInt64 / 2, cost: 3}
  - {find: float64($A / $B), put: float64($A) / float64($B), cost: 1}
  - {find: return true, given: ["$S[:len($S)-1]"], put: return len($S) == 0, cost: 2.5}
  - {find: "$W[$K] += $B", put: "$W[$K] = ($W[$K] + $B) % 1000000007", kind: modulus, cost: 4}
  - {find: "$Q = append($$X)", given: ["!$S[$I]"], put: "$S[$I] = true; $Q = append($X)", kind: mark, cost: 3, speed: true}
switch:
  selected: gridjudgeEdit
  before: import gridjudgeArguments "os"
  after: |
    var gridjudgeEdit = func() (number int) {
        for _, digit := range gridjudgeArguments.Args[len(gridjudgeArguments.Args)-1] { number = 10*number + int(digit-'0') }
        return
    }()
    func gridjudgeIsAny(numbers ...int) (found bool) {
        for _, number := range numbers { found = found || number == gridjudgeEdit }
        return
    }
    func gridjudgeValue[T any](old T, edited func() any) T {
        if value := edited(); value != nil { return value.(T) }
        return old
    }
  statement: {open: "{", case: "if $SELECTED == $N { $NEW } else", close: "{ $OLD } }"}
  condition: {open: "(", case: "$SELECTED == $N && ($NEW) ||", close: "!gridjudgeIsAny($ALL) && ($OLD))"}
  # Go has no conditional expression, so the old value is always computed, for its type.
  value: {open: "gridjudgeValue($OLD, func() any {", case: "if $SELECTED == $N { return $NEW }", close: "return nil })"}
  only_if: if $TEST {
  braced_lists: [expression_list]
