extends: maze-shortest-path
title: Cutting corners
difficulty: easy
topic: Shortest paths in grids
order: 1020
tags: [BFS, shortest path]
editorial: |
  **Idea.** Every move costs the same, so search breadth first. Only the neighbours change: they are the eight cells
  whose row and column each differ by at most 1.

  **Why the obvious approach fails.** Shortening the corners of a four-way route is not enough. A diagonal move can
  pass between two walls that touch at a corner, so there may be a route where a four-way search finds none.

  **Complexity.** O(nm) time and memory.

  **Follow-up.** What changes if a diagonal move costs √2? What if it may not pass a wall's corner?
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
