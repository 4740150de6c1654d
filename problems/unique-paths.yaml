title: Count the ways across
difficulty: medium
topic: Dynamic programming
order: 1315
tags: [dynamic programming, counting]
statement: |
  A grid has `m` rows and `n` columns. A path starts in the top left cell and ends in the bottom right cell, and each of
  its steps goes one cell down or one cell to the right. A grid of one cell has one path, with no steps.

  Return the number of different paths. It is at most 2,000,000,000, so it fits a signed 32-bit integer.
hints:
  - From which cells can the last step of a path come?
  - The number of paths to a cell is the number to the cell above it plus the number to the cell on its left.
  - Each cell of the first row and the first column has one path. Fill in the other cells row by row.
editorial: |
  **Idea.** A path enters a cell from above or from the left, so the cell's count is the sum of those two counts. One row
  of counts is enough: before it is updated, an entry still holds the count of the cell above.

  **Why the obvious approach fails.** A recursion that stores nothing follows every path, and there can be two thousand
  million. It works out the same cell again and again.

  **Complexity.** O(mn) time and O(n) memory.

  **Follow-up.** A path is a choice of which m − 1 of its m + n − 2 steps go down. How do you compute that binomial
  coefficient without an overflow?
function: "uniquePaths(m: int, n: int) -> int"
input:
  - {m: 1..100, n: 1..100}
require:
  - comb(m + n - 2, m - 1) <= 2 * 10**9
samples:
  - args: {m: 3, n: 4}
    returns: 10
  - args: {m: 1, n: 5}
    returns: 1
groups:
  - name: edges
    points: 10
    tests:
      - {args: {m: 1, n: 1}}
      - {args: {m: 1, n: 2}}
      - {args: {m: 2, n: 1}}
      - {args: {m: 1, n: 100}}
      - {args: {m: 100, n: 1}}
  - name: small
    points: 30
    tests:
      - {values: any, count: 25, where: {m: 2..8, n: 2..8}}
  - name: medium
    points: 30
    tests:
      - {values: any, count: 15, where: {m: 7..12, n: 7..12}}
      - {values: any, count: 5, where: {m: 2..4, n: 13..100}}
      - {values: any, count: 5, where: {m: 13..100, n: 2..4}}
  - name: large
    points: 30
    tests:
      - {values: any, count: 20, where: {m: 5..100, n: 5..100}}
      - {args: {m: 17, n: 18}}
      - {args: {m: 9, n: 51}}
      - {args: {m: 100, n: 7}}
      - {args: {m: 7, n: 100}}
