extends: maze-escape
title: The knight's errand
difficulty: easy
topic: Shortest paths in grids
order: 1030
tags: [BFS, shortest path]
editorial: |
  **Idea.** Treat the board as a graph, in which a cell's neighbours are a knight's jump away. All jumps count the
  same, so breadth-first search finds the fewest.

  **Why the obvious approach fails.** Always jumping nearer to the goal does not work: even on an empty board, the
  cell next to the knight is three jumps away. Checking the cells that a jump passes over is wrong too.

  **Complexity.** O(nm) time and memory, with eight jumps from each cell.

  **Follow-up.** On an endless board without walls, how can symmetry make the search smaller?
grid: {moves: knight, answer: distance}
function: "fewestJumps(board: string[]) -> int"
samples:
  - {input: "3 5\nS#...\n##.#.\n.#..E", answer: 2, note: "Over the walls to (1, 2), and on."}
  - {input: "3 3\nS..\n.E.\n...", answer: -1, note: No jump on this board lands on the centre.}
statement: |
  A knight carries a message across a crowded chessboard. How soon can it be delivered?
hints:
  - Cells that look close may be many jumps apart, so do not guess from the distance. Search.
  - Put the eight jumps in a list of (row, column) offsets. The rest is breadth-first search.
  - A jump can land two cells outside the board. Test the bounds before you look at the cell.
