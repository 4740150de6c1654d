effort: {edits: 500, run_ms: 3, build_ms: 400, shared_build_ms: 500}
nodes:
  block: [block]
  function: [function_item, closure_expression]
  scope: [block, function_item, closure_expression, for_expression, while_expression, if_expression]
  loop: [for_expression, while_expression, loop_expression]
  branch: [if_expression]
  statement: [expression_statement]
  declaration: [let_declaration]
  operation: [binary_expression, assignment_expression, compound_assignment_expr]
  name: [identifier]
  number: [integer_literal]
  text: [char_literal, string_literal]
  sequence: [array_expression, tuple_expression, arguments]
  access: [index_expression, field_expression]
  call: [call_expression]
  skipped: [use_declaration, attribute_item, inner_attribute_item, type_arguments, generic_type]
  bindings: [let_declaration.pattern, parameter.pattern, for_expression.pattern, let_condition.pattern, closure_parameters]
  conditions: [if_expression.condition, while_expression.condition]
  values: [let_declaration.value, for_expression.value, let_condition.value, block.last]
words:
  abs: ($X).abs()
  max: $X.max($Y)
  min: $X.min($Y)
  lowest: i32::MIN
  highest: i32::MAX
  return_if: if $X { return true; }
  guard: if $X { return $Y; }
swaps:
  - [pop_front, pop_back]
  - [push_front, push_back]
  - [MAX, MIN]
  - [.., ..=]
guards: [$X.is_empty(), "$X[0][0] == 1"]
traps:
  - {find: "$H.push(($D, $$R))", given: ["BinaryHeap::new()"], put: "$H.push((-$D, $R))", cost: 4}
  - {find: "$X: i32 = 0", given: [$X += $Y], put: "$X: i64 = 0", also: [{find: $X += $Y, put: $X += ($Y) as i64}], cost: 2.4}
  - {find: ($A * $B) as i64, put: $A as i64 * $B as i64, cost: 1}
  - {find: ($A + $B) as i64, put: $A as i64 + $B as i64, cost: 1}
  - {find: $A % $B, put: $A.rem_euclid($B), cost: 4}
  - {find: $Q.push_back($$X);, given: ["!$S[$I]"], put: "$S[$I] = true; $Q.push_back($X);", kind: mark, cost: 3, speed: true}
switch:
  selected: crate::gridjudge_edit()
  after: |
    fn gridjudge_edit() -> u32 {
        static NUMBER: std::sync::OnceLock<u32> = std::sync::OnceLock::new();
        *NUMBER.get_or_init(|| std::env::args().last().unwrap().parse().unwrap())
    }
  statement: {open: "if ![$ALL].contains(&$SELECTED) { $OLD }", case: "else if $SELECTED == $N { $NEW }", close: "else { unreachable!() };"}
  # The first assignment fixes the type, so each wrong type is reported at its own line.
  condition: &expression
    open: "({ let gridjudge; if ![$ALL].contains(&$SELECTED) { gridjudge = $OLD; }"
    case: "else if $SELECTED == $N { gridjudge = $NEW; }"
    close: "else { unreachable!() } gridjudge })"
  value: *expression
  only_if: if $TEST {
  braced_lists: [range_expression]
  constant_globals: true
  options: {-O: [-Coverflow-checks=off, -Cdebug-assertions=off, --error-format=short]}
