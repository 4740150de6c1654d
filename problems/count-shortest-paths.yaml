extends: maze-shortest-path
title: How many shortest routes?
difficulty: medium
order: 10
tags: [BFS, counting, dynamic programming]
grid: {answer: count}
function: "countShortestPaths(grid: int[][]) -> int"
samples:
  - {input: "3 3\n0 0 0\n0 0 0\n0 0 0", answer: 6, note: Two moves right and two down in any order.}
  - {input: "3 4\n0 0 0 0\n0 1 1 0\n0 0 0 0", answer: 2}
  - {input: "2 2\n0 1\n1 0", answer: 0}
statement: |
  A night guard likes to cross the museum a different way each night, but never takes a step more
  than he must. For how many nights can he keep that up?
hints:
  - A shortest route to a cell at distance d arrives from a neighbour at distance d - 1.
  - So a cell's count is the sum of those neighbours' counts. Breadth-first order finishes them first.
  - The counts soon outgrow 64 bits. Take the remainder after every addition.
