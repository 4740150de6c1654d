extends: maze-escape
title: Orienteering
difficulty: hard
order: 14
tags: [BFS, state space, bitmask]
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
