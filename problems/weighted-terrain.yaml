extends: maze-escape
title: Across rough country
difficulty: medium
topic: Shortest paths in grids
order: 1080
tags: [Dijkstra, shortest path]
editorial: |
  **Idea.** Use Dijkstra's algorithm. Keep the reached cells in a heap, and always explore the cheapest. No cost is
  negative, so no later route can be cheaper than the one that takes a cell out of the heap.

  **Why the obvious approach fails.** Breadth-first search finds the fewest moves, but a long way round can cost less
  than a short way over rough ground. Putting a cell back into a plain queue whenever its cost improves is right, but
  can explore it many times.

  **Complexity.** O(nm log nm) time and O(nm) memory.

  **Follow-up.** No move costs more than 9. How can ten lists replace the heap, and give O(nm) time?
grid: {costs: {":": 2, "~": 5, "^": 9}, answer: distance}
function: "cheapestRoute(grid: string[]) -> int"
samples:
  - {input: "2 4\nS^~E\n.:..", answer: 6, note: The straight way costs 15. The way round costs 6.}
  - {input: "2 3\nS~#\n:#E", answer: -1}
statement: |
  A hiker plans a day across meadow, scrub, marsh and scree. The straight line is seldom the least
  tiring one. How little effort can the day take?
hints:
  - The route of fewest moves need not be the cheapest, so a plain queue is not enough.
  - Always go on from the cheapest cell that you have reached and not yet explored.
  - A heap of (cost, cell) finds that cell quickly. This is Dijkstra's algorithm.
