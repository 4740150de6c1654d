effort: {edits: 1500, run_ms: 3, build_ms: 40, shared_build_ms: 40}
nodes:
  block: [block, module]
  function: [function_definition]
  scope: [function_definition, lambda, list_comprehension, set_comprehension, dictionary_comprehension, generator_expression]
  loop: [for_statement, while_statement]
  branch: [if_statement]
  statement: [expression_statement, return_statement, break_statement, continue_statement, delete_statement]
  operation: [binary_operator, boolean_operator, comparison_operator, assignment, augmented_assignment]
  name: [identifier]
  number: [integer, float]
  text: [string]
  sequence: [list, tuple, set, argument_list, pattern_list, tuple_pattern, expression_list]
  access: [subscript, attribute]
  call: [call]
  skipped: [import_statement, import_from_statement, type, decorator, global_statement, nonlocal_statement]
  bindings: [assignment.left, for_statement.left, for_in_clause.left, parameters, lambda_parameters, named_expression.name]
  conditions: [if_statement.condition, elif_clause.condition, while_statement.condition]
words:
  and: and
  or: or
  not: "not "
  nothing: pass
  lowest: float('-inf')
  highest: float('inf')
  return_if: "if $X: return True"
  guard: "if $X: return $Y"
  edge_answers: "0 [] None True 1"
swaps:
  - ["True", "False"]
  - [and, or]
  - [any, all]
  - [/, //]
  - [/=, //=]
  - [pop, popleft]
  - [append, appendleft]
  - [append, extend]
  - [bisect_left, bisect_right]
  - [isalpha, isalnum]
  - [lower, upper]
  - [keys, values]
  - [nlargest, nsmallest]
imports:
  deque: from collections import deque
  cache: from functools import cache
guards: [not $X, len($X) == 1, $X == 0, "$X[0][0] == 1", "$X[0][0] == 0"]
traps:
  # Shared rows, and shared lists.
  - {find: "[$R] * $N", given: ["[[$V] * $M] * $N"], put: "[$R for _ in range($N)]", cost: 0.5}
  - {find: "[[$$V]] * $N", put: "[[$V] for _ in range($N)]", cost: 0.5}
  - {find: "[[]] * $N", put: "[[] for _ in range($N)]", cost: 0.5}
  - {find: "[set()] * $N", put: "[set() for _ in range($N)]", cost: 0.5}
  - {find: $L.append($X), given: [$X.append($$Y)], put: "$L.append($X[:])", cost: 1}
  - {find: $L.append($X), given: ["$X[$I]"], put: "$L.append($X[:])", cost: 3}
  - {find: $A = $B, given: ["$B[$I]", "$A[$J] = $V"], put: "$A = $B[:]", cost: 2.5}
  - {find: $A = $B, given: ["$A[$I] = $V", "return $$R"], put: "$A[:] = $B", cost: 6}
  - {find: "for $X in $L:", given: [$L.remove($Y)], put: "for $X in $L[:]:", cost: 1}
  # Queues, heaps and sets.
  - {find: $Q.pop(), put: $Q.pop(0), cost: 2.6}
  - {find: $Q.pop(0), put: $Q.pop(), cost: 3}
  - find: $Q.pop(0)
    put: $Q.popleft()
    also: [{find: $Q = $V, put: $Q = deque($V)}, {find: $Q.pop(0), put: $Q.popleft()}]
    speed: true
    cost: 2.7
  - find: $S.append($X)
    given: [$Y not in $S]
    put: $S.add($X)
    also: &list-to-set
      - {find: "$S = []", put: $S = set()}
      - {find: "$S = [$$V]", put: "$S = {$V}"}
      - {find: $S.append($Z), put: $S.add($Z)}
    speed: true
  - {find: $S.append($X), given: [$Y in $S], put: $S.add($X), also: *list-to-set, speed: true}
  - {find: $X not in $L, put: [list($X) not in $L, tuple($X) not in $L], cost: 5}
  - {find: $X in $L, put: [$X not in $L, list($X) in $L], cost: 4}
  - find: "def $F($$P):"
    given: [$X not in $L]
    put: ["def $F($P):\n    $L = set(map(tuple, $L))", "def $F($P):\n    $L = set($L)"]
    speed: true
    cost: 4
  - {find: "def $F($$P):", given: [$X in $L], put: "def $F($P):\n    $L = set($L)", speed: true, cost: 4}
  - {find: "def $F($$P):", given: [$F($$A)], put: "@cache\ndef $F($P):", speed: true, cost: 3}
  - find: "heappush($H, $X)"
    put: "heappush($H, -$X)"
    also: [{find: heapq.heappop($H), put: -heapq.heappop($H)}, {find: "$H[0]", put: "-$H[0]"}]
    cost: 3
  - {find: heapq.heappop($H), put: -heapq.heappop($H), cost: 3}
  - {find: "heappush($H, ($X, $$Y))", put: "heappush($H, (-$X, $Y))", cost: 3}
  - {find: -$X, put: $X, cost: 4}
  - {find: $H.append($X), given: [heapq.heappop($H)], put: "heapq.heappush($H, $X)", cost: 0.8}
  - {find: $H.append($X), given: [= heappop($H)], put: "heappush($H, $X)", cost: 0.8}
  # A cell that is tested, but not marked as it is added.
  - {find: $Q.append($X), given: [$Y not in $S], put: "$S.add($Y); $Q.append($X)", kind: mark, cost: 3, speed: true}
  - {find: $Q.append($X), given: [$Y in $S], put: "$S.add($Y); $Q.append($X)", kind: mark, cost: 4, speed: true}
  - {find: $Q.append($X), given: ["not $S[$I]"], put: "$S[$I] = True; $Q.append($X)", kind: mark, cost: 3, speed: true}
  - {find: $S = set(), given: ["deque([($R, $C, $$D)])"], put: "$S = {($R, $C)}", kind: mark, cost: 3}
  - {find: $S = set(), given: ["deque([$X])"], put: "$S = {$X}", kind: mark, cost: 3}
  # A step of a backtracking search that is not undone.
  - {find: $F($$A), given: ["def $F($$P):", $L.append($X)], put: "$F($A)\n$L.pop()", cost: 4.5}
  - {find: $F($$A), given: ["def $F($$P):", $L.add($X)], put: "$F($A)\n$L.remove($X)", cost: 5}
  - {find: $F($$A), given: ["def $F($$P):", "$L[$I] = True"], put: "$F($A)\n$L[$I] = False", cost: 5}
  # Order.
  - {find: "for $X in $L:", put: ["for $X in reversed($L):", "for $X in sorted($L):"], cost: 4.4}
  - {find: $L.sort(), put: [$L.sort(reverse=True), "$L.sort(key=lambda x: x[1])"], cost: 3}
  - {find: $L.sort(key=$K), put: ["$L.sort(key=$K, reverse=True)", $L.sort()], cost: 3}
  - {find: sorted($$L), put: "sorted($L, reverse=True)", cost: 3.5}
  - {find: $A = $L.sort(), put: $A = sorted($L), cost: 0.5}
  - {find: "$L[::-1]", put: $L, cost: 3}
  - {find: return $L, given: [$L.append($$X)], put: ["return $L[::-1]", return sorted($L)], cost: 2.8}
  - {find: "def $F($L):", put: "def $F($L):\n    $L.sort()", cost: 5}
  - {find: "def $F($L, $$P):", put: "def $F($L, $P):\n    $L.sort()", cost: 5}
  - {find: "def $F(self, $L):", put: "def $F(self, $L):\n    $L.sort()", cost: 5}
  - {find: "def $F(self, $L, $$P):", put: "def $F(self, $L, $P):\n    $L.sort()", cost: 5}
  # Control.
  - {find: "if $C:", put: ["while $C:", "elif $C:"], cost: 3.9}
  - {find: "elif $C:", put: "if $C:", cost: 3}
  - {find: "while $C:", put: "if $C:", cost: 6}
  - {find: range($N), put: ["range(1, $N)", "range(1, $N + 1)"], cost: 4}
  - {find: "range($A, $B)", put: "range($A, $B, -1)", cost: 3.5}
  - {find: "if $X:", put: "if $X is not None:", cost: 4.5}
  - {find: not $X, put: $X is None, cost: 4.5}
  - {find: $A is $B, put: $A == $B, cost: 2}
  - {find: return True, given: [$S.pop()], put: return not $S, cost: 2.5}
  - {find: $S.pop() != $X, put: not $S or $S.pop() != $X, cost: 3}
  - {find: "$S[-1] != $X", put: "not $S or $S[-1] != $X", cost: 3}
  - {find: "$S[-1] == $X", put: "$S and $S[-1] == $X", cost: 3}
  - {find: $A = $B, given: [$M = 10 ** 9 + 7], put: $A = ($B) % $M, kind: modulus, cost: 4}
  - {find: return $A, given: [$M = 10 ** 9 + 7], put: return $A % $M, kind: modulus, cost: 2}
  - {find: return $A, put: return $A % (10 ** 9 + 7), kind: modulus, cost: 5}
  - {find: $A + $B // 2, put: ($A + $B) // 2, cost: 1}
  - {find: ($A + $B) // 2, put: ($A + $B + 1) // 2, cost: 2.9}
  - {find: $A // $B, put: [int($A / $B), ($A + $B - 1) // $B], cost: 4.5}
  - {find: input().split(), put: ["list(map(int, input().split()))", input()], cost: 4}
  - {find: readline(), put: readline().strip(), cost: 4}
# Its arguments are the CPU time in milliseconds, and the source. A traceback would take longer than the run.
loader: |
  import _signal, os, sys
  sys.excepthook = sys.__excepthook__ = lambda *_: os._exit(1)
  gridjudge_code = compile(sys.argv.pop(), "solution.py", "exec")
  _signal.setitimer(_signal.ITIMER_PROF, float(sys.argv.pop()) / 1000)
  exec(gridjudge_code)
