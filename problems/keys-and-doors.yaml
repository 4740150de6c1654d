extends: maze-escape
title: Keys and doors
difficulty: hard
topic: Search with state
order: 1520
tags: [BFS, state space, bitmask]
editorial: |
  **Idea.** Search breadth first over states: a cell, and the keys in hand as a bit mask. Entering a key's cell sets
  its bit. A door may be entered only if its key's bit is set.

  **Why the obvious approach fails.** With one visited mark for each cell, the search cannot walk back after it has
  fetched a key. Always fetching the nearest key fails too, since the shortest route may not need that key.

  **Complexity.** O(2ᵏ nm) time and memory for k kinds of key. Here 2ᵏ is at most 16.

  **Follow-up.** If you only ask whether there is a way out, how can you answer in O(nm) time for any number of keys?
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
