extends: maze-shortest-path
title: Through the walls
difficulty: hard
order: 12
tags: [BFS, state space]
grid: {breaks: 5}
function: "shortestPath(grid: int[][], k: int) -> int"
samples:
  - {input: "3 5 1\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0", answer: 6, note: With k = 0 it would be 10.}
  - {input: "1 4 1\n0 1 1 0", answer: -1}
  - {input: "1 3 1\n0 1 1", answer: -1, note: "The goal is a wall too, and would take a second break."}
statement: |
  A young ghost can drift through solid stone, but it is tiring, and she can manage it only so many
  times in a night. How quickly can she cross the castle?
hints:
  - Reaching a cell early is not always better. A later arrival may have more breaks left.
  - Search over (row, column, walls entered) in place of (row, column).
  - An arrival is worth keeping only if it has entered fewer walls than every earlier one at that cell.
