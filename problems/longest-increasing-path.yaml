title: The longest climb
difficulty: hard
topic: Dynamic programming
order: 1380
tags: [dynamic programming, DFS, topological order]
statement: |
  Each cell of a grid holds a height. A climb starts at any cell. Each of its steps goes up, down, left or right, to a cell
  that is strictly higher. It never leaves the grid.

  Return the number of cells in the longest climb. A single cell is a climb of one cell.
hints:
  - A climb can never come back to a cell, so you need not mark the cells of the current one.
  - The longest climb from a cell does not depend on how you got there.
  - Work it out once for each cell. Either store the results of a recursion, or take the cells from the highest to the lowest.
editorial: |
  **Idea.** The longest climb from a cell is one more than the longest from any higher neighbour. Heights rise along a
  climb, so no cell depends on itself. Take the cells from the highest to the lowest, and every value is ready when needed.

  **Why the obvious approach fails.** A plain search follows every climb, and an even slope has exponentially many. Marking
  cells as visited is quick but wrong, because a longer climb may pass through a cell that was seen before.

  **Complexity.** O(mn log mn) time with sorting, or O(mn) with a recursion that stores its results. O(mn) memory.

  **Follow-up.** How would you count all the climbs? What goes wrong if a step may also go to a cell of equal height?
function: "longestIncreasingPath(matrix: int[][]) -> int"
input:
  - {m: 1..200, n: 1..200}
  - matrix: {grid: [m, n], of: 0..2**31-1}
samples:
  - args: {matrix: [[7, 8, 2], [5, 3, 2], [5, 1, 0]]}
    returns: 6
    note: The climb is 0, 1, 3, 5, 7, 8.
  - args: {matrix: [[4, 4], [4, 4]]}
    returns: 1
