title: Count the ways round obstacles
difficulty: medium
topic: Dynamic programming
order: 1325
tags: [dynamic programming, counting]
statement: |
  Each cell of a grid is free (`0`) or holds an obstacle (`1`). A path starts in the top left cell and ends in the bottom
  right cell, and each of its steps goes one cell down or one cell to the right. All its cells must be free, the first and
  the last too.

  Return the number of different paths, which may be `0`.

  At most 2,000,000,000 paths lead from the first cell to any one cell, or from any one cell to the last. So these counts
  fit a signed 32-bit integer.
hints:
  - Without obstacles, the number of paths to a cell is the sum of the numbers above it and on its left.
  - How many paths end on an obstacle?
  - Give an obstacle the count 0, and use the same sum everywhere. An obstacle in the first row cuts off the rest of that row.
editorial: |
  **Idea.** The number of paths to a free cell is the number to the cell above it plus the number to the cell on its left.
  An obstacle has 0, and so has a place outside the grid. Fill in the counts row by row, starting with 1 in the first cell.

  **Why the obvious approach fails.** Following every path takes as long as there are paths. And setting the whole first
  row and column to 1, as for an empty grid, is wrong behind an obstacle.

  **Complexity.** O(mn) time and O(n) memory.

  **Follow-up.** The grid has 100,000 rows and columns, but only 1,000 obstacles. How would you count the paths modulo a
  prime?
function: "uniquePathsWithObstacles(obstacleGrid: int[][]) -> int"
input:
  - {m: 1..100, n: 1..100}
  - obstacleGrid: {grid: [m, n], of: 0..1, weights: {0: 6, 1: 1}}
validator: paths-round-obstacles/validator.py
generator: paths-round-obstacles/generator.py
samples:
  - args: {obstacleGrid: [[0, 0, 1, 0], [0, 0, 0, 0], [1, 0, 0, 0]]}
    returns: 6
  - args: {obstacleGrid: [[0, 0], [0, 1]]}
    returns: 0
    note: The last cell holds an obstacle.
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - name: medium
    points: 30
    tests:
      - {size: 16-50, count: 35}
      - {size: 50-200, count: 35}
  - name: large
    points: 30
    tests:
      - {size: max, shape: open, count: 2, where: {m: 17..17, n: 18..18}}
      - {size: max, shape: open, where: {m: 7..7}}
      - {size: max, shape: open, where: {n: 7..7}}
      - {size: max, shape: equal, values: least, aspect: wide}
      - {size: max, shape: equal, values: least, aspect: tall}
      - {size: max, shape: perfect}
      - {generate: "100", count: 5, about: a chain of rooms}
