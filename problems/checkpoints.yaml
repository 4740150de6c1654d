extends: maze-escape
title: Orienteering
difficulty: hard
topic: Search with state
order: 1530
tags: [BFS, state space, bitmask]
editorial: |
  **Idea.** Search breadth first from the start and from each checkpoint. That gives the distances between all the
  marked cells. Then try every order of the checkpoints: there are at most 24.

  **Why the obvious approach fails.** Always going to the nearest checkpoint can leave a long way back to the others
  or to the goal. A single search with one visited mark for each cell fails too, since the route may have to cross
  itself.

  **Complexity.** O(k · nm + k · k!) time for k checkpoints, and O(k · nm) memory.

  **Follow-up.** With 15 checkpoints there are too many orders. How does a table over sets of checkpoints choose the
  order in O(2ᵏ k²) time?
grid: {checkpoints: 4, answer: distance}
function: "shortestTour(grid: string[]) -> int"
samples:
  - {input: "2 5\n*.SE*\n.###.", answer: 7, note: "Left to one checkpoint, right to the other, and back."}
  - {input: "2 3\nS#*\nE.#", answer: -1}
statement: |
  In an orienteering race, a runner must have her card stamped at every checkpoint in the forest
  before she may finish. How short can her race be?
hints:
  - Going to the nearest checkpoint next is not always best.
  - Find the distances between the start, the checkpoints and the goal. Then try every order.
  - Or search once, over (cell, set of checkpoints passed).
