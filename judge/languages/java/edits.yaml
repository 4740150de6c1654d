effort: {edits: 450, run_ms: 80, build_ms: 900, shared_build_ms: 1500}
nodes:
  block: [block, constructor_body]
  function: [method_declaration, constructor_declaration, lambda_expression]
  scope: [block, method_declaration, constructor_declaration, lambda_expression, for_statement, enhanced_for_statement, class_body]
  loop: [for_statement, enhanced_for_statement, while_statement, do_statement]
  branch: [if_statement]
  statement: [expression_statement, return_statement, break_statement, continue_statement]
  declaration: [local_variable_declaration]
  operation: [binary_expression, assignment_expression]
  name: [identifier]
  number: [decimal_integer_literal]
  text: [character_literal, string_literal]
  sequence: [array_initializer, argument_list]
  access: [array_access, field_access]
  call: [method_invocation]
  skipped: [import_declaration, package_declaration, type_arguments, modifiers, throws]
  bindings: [variable_declarator.name, formal_parameter.name, enhanced_for_statement.name, inferred_parameters]
  conditions: [if_statement.condition, while_statement.condition, for_statement.condition, do_statement.condition]
  values: [variable_declarator.value]
words:
  abs: Math.abs($X)
  max: Math.max($X, $Y)
  min: Math.min($X, $Y)
  lowest: Integer.MIN_VALUE
  highest: Integer.MAX_VALUE
swaps:
  - [MAX_VALUE, MIN_VALUE]
  - [pollFirst, pollLast]
  - [peekFirst, peekLast]
  - [removeFirst, removeLast]
  - [addFirst, addLast]
  - [push, offer]
  - [isLetter, isLetterOrDigit]
guards: [$X == null, $X.length == 0, "$X[0][0] == 1"]
traps:
  - find: "for (int $I = 0; $I < $Q.size(); $$S)"
    given: [$Q.poll()]
    put: &fixed-bound "for (int $I = 0, count = $Q.size(); $I < count; $S)"
    cost: 0.8
  - {find: "for (int $I = 0; $I < $Q.size(); $$S)", given: [$Q.remove()], put: *fixed-bound, cost: 0.8}
  - {find: "int $X = 0", given: [$X += $Y], put: long $X = 0, cost: 2.4}
  - {find: "int $X = 0", given: [$X = $X + $Y], put: long $X = 0, cost: 2.4}
  - {find: "int $X = 1", given: [$X *= $Y], put: long $X = 1, cost: 2.4}
  - {find: $A * $B, put: (long) $A * $B, cost: 4}
  - {find: $A / $B, put: (double) $A / $B, cost: 5}
  - {find: Integer.MAX_VALUE, put: Integer.MAX_VALUE / 2, cost: 3}
  # Objects that are compared by identity.
  - {find: $A.$F($$X) == $B, put: $A.$F($X).equals($B), cost: 3}
  - {find: $A.$F($$X) != $B, put: "!$A.$F($X).equals($B)", cost: 3}
  - {find: $A.$F() == $B, put: $A.$F().equals($B), cost: 4}
  - {find: $A == $B, given: [String $A =], put: $A.equals($B), cost: 1}
  - find: "Set<int[]> $S"
    put: "Set<String> $S"
    also:
      - {find: $S.add($X), put: $S.add(java.util.Arrays.toString($X))}
      - {find: $S.contains($X), put: $S.contains(java.util.Arrays.toString($X))}
    cost: 0.5
  - {find: $L.add($X), given: [$X.add($$Y)], put: $L.add(new ArrayList<>($X)), cost: 1}
  - {find: new PriorityQueue<>(), put: new PriorityQueue<>(Collections.reverseOrder()), cost: 2}
  - {find: Collections.reverseOrder(), put: "", cost: 2}
  - {find: "$A[$I] - $B[$I]", put: ["$B[$I] - $A[$I]", "Integer.compare($A[$I], $B[$I])"], cost: 2.5}
  - {find: "$A[$I] - $B[$I]", put: ["$A[0] - $B[0]", "$A[1] - $B[1]", "$A[2] - $B[2]"], cost: 2.6}
  - {find: if ($$C), put: while ($C), cost: 4.9}
  - {find: else if, put: if, cost: 4.9}
  - {find: return true;, given: [$S.pop()], put: return $S.isEmpty();, cost: 2.5}
  - {find: $S.pop() != $X, put: $S.isEmpty() || $S.pop() != $X, cost: 3}
  - {find: return $L;, given: [$L.add($$X)], put: Collections.reverse($L); return $L;, cost: 3}
  - {find: "$W[$K] += $B", put: "$W[$K] = ($W[$K] + $B) % 1000000007", kind: modulus, cost: 4}
  - {find: $Q.add($$X);, given: ["!$S[$I]"], put: "$S[$I] = true; $Q.add($X);", kind: mark, cost: 3, speed: true}
  - {find: $Q.offer($$X);, given: ["!$S[$I]"], put: "$S[$I] = true; $Q.offer($X);", kind: mark, cost: 3, speed: true}
  - {find: $F($$A);, given: [$L.add($X)], put: "$F($A); $L.remove($L.size() - 1);", cost: 5.5}
switch:
  selected: GridjudgeEdit.number()
  # A negative number comes from a shared process, where a loop must end by itself.
  after: |
    class GridjudgeEdit {
        static final String COMMAND = System.getProperty("sun.java.command");
        static final int NUMBER = Integer.parseInt(COMMAND.substring(COMMAND.lastIndexOf(' ') + 1));
        static int steps;

        static int number() {
            if (NUMBER < 0 && ++steps > 200000) System.exit(0);
            return NUMBER < 0 ? -NUMBER : NUMBER;
        }
    }
  statement: {open: "{", case: "if ($SELECTED == $N) { $NEW } else", close: "{ $OLD } }"}
  # A switch expression needs Java 14. Unlike a chain of `?:`, it reports each wrong type at its own line.
  condition: &expression {open: "switch ($SELECTED) {", case: "case $N -> $NEW;", close: "default -> $OLD; }"}
  value: *expression
  braced_lists: [array_initializer]
  options: {"20": ["10000", -XDshould-stop.ifError=FLOW]}
