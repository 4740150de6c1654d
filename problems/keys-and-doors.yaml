extends: maze-escape
title: Keys and doors
difficulty: hard
order: 13
tags: [BFS, state space, bitmask]
grid: {keys: 4, answer: distance}
function: "shortestEscape(grid: string[]) -> int"
samples:
  - {input: "2 5\na.SAE\n###.#", answer: 6, note: "Two moves to the key, two back, and two more."}
  - {input: "1 5\nbSAaE", answer: -1, note: The key to A lies behind A.}
statement: |
  The dungeon's jailer has gone home and left his keys lying about. You have a map of the cells,
  the doors and the keys. How quickly can you get out?
hints:
  - You may have to walk the same corridor twice, so "visited" cannot be about the cell alone.
  - What matters is where you are and which keys you hold. Search over both.
  - A set of four keys fits in a number from 0 to 15, one bit a key.
