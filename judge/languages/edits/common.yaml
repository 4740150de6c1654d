# What most languages share. A language's edits.yaml adds to the lists, and overrides single words.
words:
  and: "&&"
  or: "||"
  not: "!"
  nothing: ""
  character: "'$X'"
  abs: abs($X)
  max: max($X, $Y)
  min: min($X, $Y)
  lowest: "-2000000000"
  highest: "1000000000"
  return_if: if ($X) return true;
  guard: if ($X) return $Y;
  edge_answers: "0"
swaps:
  - [min, max]
  - ["true", "false"]
  - [break, continue]
  - [left, right]
  - ["&&", "||"]
  - [++, --]
  - [floor, ceil]
traps:
  - {find: $A.next, put: [$A, $A.next.next], cost: 4}
  - {find: $A + $B / 2, put: ($A + $B) / 2, cost: 1}
  - {find: ($A + $B) / 2, put: ["$A + ($B - $A) / 2", ($A + $B + 1) / 2], cost: 2.9}
  - {find: $A + ($B - $A) / 2, put: $A + ($B - $A + 1) / 2, cost: 2.9}
  - {find: $A + $B % $M, put: ($A + $B) % $M, cost: 1}
  - {find: $A & $B == $C, put: ($A & $B) == $C, cost: 1}
  - {find: $A & $B != $C, put: ($A & $B) != $C, cost: 1}
