effort: {edits: 500, run_ms: 3, build_ms: 100, shared_build_ms: 150}
nodes:
  block: [compound_statement]
  function: [function_definition, lambda_expression]
  scope: [compound_statement, function_definition, lambda_expression, for_statement, for_range_loop, field_declaration_list]
  loop: [for_statement, for_range_loop, while_statement, do_statement]
  branch: [if_statement]
  statement: [expression_statement, return_statement, break_statement, continue_statement]
  declaration: [declaration]
  operation: [binary_expression, assignment_expression]
  name: [identifier]
  number: [number_literal]
  text: [char_literal, string_literal]
  sequence: [initializer_list, argument_list]
  access: [subscript_expression, field_expression]
  call: [call_expression]
  skipped: [preproc_include, preproc_call, using_declaration, template_argument_list, type_definition, alias_declaration]
  bindings: [declaration.declarator, parameter_declaration.declarator, for_range_loop.declarator]
  conditions: [if_statement.condition, while_statement.condition, for_statement.condition, do_statement.condition]
  values: [init_declarator.value, for_statement.update]
words:
  max: "($X > $Y ? $X : $Y)"
  min: "($X < $Y ? $X : $Y)"
  return_if: if ($X) return 1;
guards: ["!$X"]
traps:
  - {find: "int $X = 0", given: [$X += $Y], put: long long $X = 0, cost: 2.4}
  - {find: "int $X = 0", given: [$X = $X + $Y], put: long long $X = 0, cost: 2.4}
  - {find: "int $X = 1", given: [$X *= $Y], put: long long $X = 1, cost: 2.4}
  - find: "int $X = 0"
    given: [$X += $Y, 'printf("%d\n", $X)']
    put: long long $X = 0
    also: [{find: 'printf("%d\n", $X)', put: 'printf("%lld\n", $X)'}]
    cost: 2.3
  - {find: $A * $B, put: 1LL * $A * $B, cost: 4}
  - {find: 1 << $B, put: 1LL << $B, cost: 4}
  - {find: $A / $B, put: (double)$A / $B, cost: 5}
  - {find: "int $X;", given: [$X += $Y], put: int $X = 0;, cost: 1}
  - {find: "int $X;", given: [$X++], put: int $X = 0;, cost: 1}
  - {find: if ($A = $B), put: if ($A == $B), cost: 0.5}
  - {find: ($A = $B), put: ($A == $B), cost: 1.5}
  - {find: "scanf($F, $X)", put: "scanf($F, &$X)", cost: 3}
  - {find: "for ($$H);", put: "for ($H)", cost: 0.5}
  - {find: if ($$C), put: while ($C), cost: 4.9}
  - {find: else if, put: if, cost: 4.9}
  - {find: $A->next, put: [$A, $A->next->next], cost: 4}
  - {find: return $A;, put: return $A % 1000000007;, kind: modulus, cost: 5}
  - {find: "$W[$K] += $B", put: "$W[$K] = ($W[$K] + $B) % 1000000007", kind: modulus, cost: 4}
  - {find: "malloc($$N)", put: "calloc(1, $N)", cost: 3}
switch:
  selected: gridjudge_edit
  # The last two arguments are the CPU time in milliseconds and the edit. glibc passes them to a constructor.
  before: |
    #include <stdlib.h>
    #include <sys/time.h>
    #pragma GCC optimize("O0")
    static int gridjudge_edit;
    __attribute__((constructor(101))) static void gridjudge_select(int count, char **words) {
        long ms = atol(words[count - 2]);
        struct itimerval timer = {{0, 0}, {ms / 1000, (int)(ms % 1000 * 1000)}};
        setitimer(ITIMER_PROF, &timer, 0);
        gridjudge_edit = atoi(words[count - 1]);
    }
  statement: {open: "{", case: "if ($SELECTED == $N) { $NEW } else", close: "{ $OLD } }"}
  condition: {open: "(", case: "$SELECTED == $N ? !!($NEW) :", close: "!!($OLD))"}
  value: {open: "(", case: "$SELECTED == $N ? (__typeof__($OLD))($NEW) :", close: "($OLD))"}
  braced_lists: [initializer_list, argument_list]
  constant_globals: true
  options: {-fmax-errors=20: [-w, -fno-diagnostics-show-caret], -Qunused-arguments: [-Qunused-arguments, -w, -ferror-limit=0]}
