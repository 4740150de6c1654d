effort: {edits: 500, run_ms: 12, build_ms: 1300, shared_build_ms: 2000}
nodes:
  block: [statements, source_file]
  function: [function_declaration, lambda_literal, init_declaration]
  scope: [statements, function_declaration, lambda_literal, for_statement, class_body]
  loop: [for_statement, while_statement, repeat_while_statement]
  branch: [if_statement]
  statement: [assignment, call_expression, control_transfer_statement]
  declaration: [property_declaration]
  operation: [additive_expression, multiplicative_expression, comparison_expression, equality_expression, infix_expression,
              conjunction_expression, disjunction_expression, bitwise_operation, assignment]
  name: [simple_identifier]
  number: [integer_literal]
  text: [line_string_literal]
  sequence: [array_literal, tuple_expression, value_arguments]
  access: [navigation_expression]
  call: [call_expression]
  skipped: [import_declaration, user_type, type_annotation, value_argument_label, attribute]
  bindings: [pattern, parameter.name, lambda_parameter]
  conditions: [if_statement.condition, while_statement.condition, guard_statement.condition]
  values: [property_declaration.value, for_statement.collection]
words:
  character: '"$X"'
  lowest: Int.min
  highest: Int.max
  return_if: if $X { return true }
  guard: if $X { return $Y }
swaps:
  - [removeFirst, removeLast]
  - [first, last]
  - [..<, ...]
guards: [$X.isEmpty, "$X[0][0] == 1"]
traps:
  - {find: $Q.popLast(), put: "$Q.isEmpty ? nil : $Q.removeFirst()", cost: 3}
  - {find: Int.max, put: Int.max / 2, cost: 3}
  - {find: $Q.append($$X), given: ["!$S[$I]"], put: "$S[$I] = true; $Q.append($X)", kind: mark, cost: 3, speed: true}
switch:
  selected: GridjudgeEdit.number
  after: |
    enum GridjudgeEdit { static let number = Int(CommandLine.arguments.last!)! }
    func gridjudgeChoose<T>(_ old: () -> T, _ choose: () -> T?) -> T { choose() ?? old() }
  statement: {open: "", case: "if $SELECTED == $N { $NEW } else", close: "{ $OLD }"}
  # The statements of a closure are checked one at a time. A chain of `?:` would be too much for the type checker.
  condition: {open: "({ () -> Bool in", case: "if $SELECTED == $N { return $NEW }", close: "return $OLD }())"}
  value: {open: "gridjudgeChoose({ $OLD }, {", case: "if $SELECTED == $N { return $NEW }", close: "return nil })"}
  hides_errors: true
  only_if: if $TEST {
  braced_lists: [range_expression]
  options: {-O: [-O, -Xfrontend, -disable-sil-perf-optzns, -Xfrontend, -disable-llvm-optzns]}  # -Onone needs other modules
