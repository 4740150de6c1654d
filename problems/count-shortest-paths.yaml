extends: maze-shortest-path
title: How many shortest routes?
difficulty: medium
topic: Shortest paths in grids
order: 1075
tags: [BFS, counting, dynamic programming]
editorial: |
  **Idea.** Search breadth first, with a count beside each distance. A cell adds its count to every neighbour that is
  exactly one move farther from the start. All nearer cells leave the queue before it, so its own count is complete by
  then.

  **Why the obvious approach fails.** Listing the routes takes exponential time: an empty 20×20 grid has over 35
  billion. Skipping a cell that is already in the queue loses the routes that reach it from another side.

  **Complexity.** O(nm) time and memory.

  **Follow-up.** How many of the shortest routes go through one given cell?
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
