title: Every selection
difficulty: medium
topic: Backtracking
order: 1205
tags: [backtracking, bit masks]
statement: |
  The numbers in `nums` are all different. Return every subset of them exactly once, including the empty one
  and the one with all the numbers.

  The subsets, and the numbers in each, may be in any order.
hints:
  - Each number is either in a subset or not. How many subsets does that make?
  - Decide about one number, then let recursion decide about the rest.
  - >-
    Keep one list of chosen numbers: add, recurse, remove, recurse. Store a copy when all are decided.
editorial: |
  **Idea.** Decide about the numbers one by one. For each, first explore the subsets that have it, then undo
  that choice and explore those that do not. When every number is decided, store a copy of the chosen ones.

  **Why the obvious approach fails.** Two nested loops give only the runs of neighbours. Storing the working
  list itself, not a copy, leaves many references to one list, which is empty at the end.

  **Complexity.** O(n · 2ⁿ) time, which is the size of the result, and O(n) memory besides it.

  **Follow-up.** If numbers may repeat, how do you avoid making a subset twice?
function: "subsets(nums: int[]) -> int[][]"
checker: any-order-deep
input:
  - n: 1..10
  - nums: {array: n, of: -10..10, is: [distinct]}
samples:
  - {args: {nums: [4, -1]}, returns: [[4, -1], [4], [-1], []]}
  - {args: {nums: [5, 2, 9]}, returns: [[5, 2, 9], [5, 2], [5, 9], [5], [2, 9], [2], [9], []]}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30, tests: [{size: 2-4, count: 15}]}
  - {name: medium, points: 30, tests: [{size: 5-8, count: 8}]}
  - {name: large, points: 30, tests: [{size: "9"}, {shape: random, count: 2}, {shape: reversed}]}
