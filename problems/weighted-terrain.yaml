extends: maze-escape
title: Across rough country
difficulty: medium
order: 11
tags: [Dijkstra, shortest path]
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
