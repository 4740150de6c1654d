title: The longest rising selection
difficulty: medium
topic: Dynamic programming
order: 1360
tags: [dynamic programming, binary search]
statement: |
  Choose some numbers of `nums`, and keep them in their order. They need not be neighbours. Each chosen
  number must be strictly greater than the one chosen before it.

  Return the greatest count of numbers that you can choose.
hints:
  - How long is the best selection that ends at a given position? Earlier positions can tell you.
  - Among selections of the same length, the one with the least last number is the easiest to extend.
  - Keep that least last number for each length. This list is sorted, so binary search can update it.
editorial: |
  **Idea.** For each length, keep the least number that a rising selection of that length can end with.
  These numbers increase with the length. A new number replaces the first of them that is not less than it,
  or else is appended. The answer is the length of the list.

  **Why the obvious approach fails.** There are 2ⁿ selections. Taking every number that is greater than the
  last one taken is wrong, because one great number can block many smaller ones. A table with the best
  length that ends at each position is right, and its O(n²) time passes here.

  **Complexity.** O(n log n) time and O(n) memory.

  **Follow-up.** The list is not itself a valid selection. How would you return one?
function: "lengthOfLIS(nums: int[]) -> int"
limits: {time_ms: 2000}
input:
  - n: 1..2500
  - nums: {array: n, of: -10000..10000}
samples:
  - {args: {nums: [4, 9, 1, 5, 2, 6, 8]}, returns: 4, note: "One way is 4, 5, 6, 8."}
  - {args: {nums: [3, 3, -1]}, returns: 1, note: An equal number is not greater.}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - {name: medium, points: 30, tests: [{size: 16-50, count: 35}, {size: 50-200, count: 10}]}
  - name: large
    points: 30
    tests:
      - {shape: random, values: any}
      - {shape: sorted, values: any}
      - {shape: reversed, values: any}
      - {shape: equal, values: any}
