extends: maze-shortest-path
title: Cutting corners
difficulty: easy
order: 7
tags: [BFS, shortest path]
grid: {moves: 8}
samples:
  - {input: "3 4\n0 1 0 0\n1 0 1 0\n0 0 1 0", answer: 4, note: "By (1, 1), (0, 2) and (1, 3)."}
  - {input: "2 3\n0 1 0\n0 1 0", answer: -1}
statement: |
  The warehouse has a new robot, slim and nimble, which no longer keeps to straight aisles.
  How quickly can this one get to its charger?
hints:
  - The search is the same as with four directions. Only the list of neighbours changes.
  - Two nested loops over -1, 0 and 1 give every neighbour, and the cell itself, which you have already seen.
