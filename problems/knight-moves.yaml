extends: maze-escape
title: The knight's errand
difficulty: easy
order: 8
tags: [BFS, shortest path]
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
