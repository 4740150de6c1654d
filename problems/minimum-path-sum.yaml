title: The cheapest way down and right
difficulty: medium
topic: Dynamic programming
order: 1335
tags: [dynamic programming]
statement: |
  Each cell of a grid holds a toll. A path starts in the top left cell and ends in the bottom right cell, and each of its
  steps goes one cell down or one cell to the right. It pays the toll of every cell on it, the first and the last too.

  Return the least that a path can pay.
hints:
  - The cheaper next cell may lead to an expensive part of the grid. Think about the last step of a path, not the first.
  - If you knew the cheapest way to the cell above and to the cell on the left, what would this cell cost?
  - Fill in the least cost of each cell row by row. A cell in the first row or column has only one way in.
editorial: |
  **Idea.** The cheapest path to a cell comes from above or from the left. So its cost is the cell's toll plus the smaller
  of those two costs. Going row by row, both are known when they are needed.

  **Why the obvious approach fails.** Always stepping to the cheaper neighbour can lead into cells that cost far more
  than was saved. Trying every path is right, but their number grows exponentially.

  **Complexity.** O(mn) time and O(n) memory.

  **Follow-up.** If a path may also go up and left, no order of the cells works any more. Which algorithm does?
function: "minPathSum(grid: int[][]) -> int"
input:
  - {m: 1..200, n: 1..200}
  - grid: {grid: [m, n], of: 0..200}
samples:
  - args: {grid: [[2, 1, 9], [3, 8, 9], [1, 1, 2]]}
    returns: 9
    note: Go down twice, then right twice. The cheaper first step, to the right, is a worse choice.
  - args: {grid: [[5, 0, 4]]}
    returns: 9
