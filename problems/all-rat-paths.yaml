title: Every way through the maze
difficulty: medium
topic: Backtracking
order: 1230
tags: [backtracking, DFS]
statement: |
  A rat is in the top left cell of a square maze, and wants to reach the bottom right cell. A cell is open (`1`) or
  blocked (`0`). The rat moves one cell at a time: down (`D`), left (`L`), right (`R`) or up (`U`). A path uses only open
  cells, and none of them twice.

  Return every path once, as the word that its moves spell. The words may be in any order. If there is no path, return an
  empty list. The first or the last cell may be blocked, and then there is no path.
hints:
  - Build a path one move at a time. Which moves are allowed from its last cell?
  - Mark the cells of the current path, so that it does not cross itself. Save its word when it reaches the last cell.
  - After you have tried all four moves from a cell, remove its mark. Other paths may go through that cell too.
editorial: |
  **Idea.** Backtrack. Mark the current cell, try each move to an open cell that is not marked, and remove the mark when
  you return. Each time the last cell is reached, the moves so far are one path.

  **Why the obvious approach fails.** An ordinary search leaves its marks in place, so it visits each cell once and misses
  the paths that share a cell with an earlier one. Moving only down and right misses those that wind.

  **Complexity.** O(3^(n²)) time at most, and O(n²) memory besides the result. The result itself can be exponential: an open
  5×5 maze has 8,512 paths.

  **Follow-up.** In which order must you try the moves to get the words in alphabetical order without sorting?
function: "ratInMaze(maze: int[][]) -> string[]"
checker: any-order
input:
  - n: 2..5
  - maze: {grid: [n, n], of: 0..1, weights: {0: 1, 1: 4}}
samples:
  - args: {maze: [[1, 1, 0], [1, 1, 1], [0, 1, 1]]}
    returns: [DRDR, DRRD, RDDR, RDRD]
  - args: {maze: [[1, 1], [1, 0]]}
    returns: []
    note: The last cell is blocked.
  - args: {maze: [[0, 1], [1, 1]]}
    returns: []
    note: The first cell is blocked.
