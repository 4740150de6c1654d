title: Oranges going bad
difficulty: medium
topic: Shortest paths in grids
order: 1040
tags: [BFS, many sources]
statement: |
  A crate is a grid. Each cell is empty (`0`), or holds a fresh orange (`1`) or a rotten one (`2`).

  In each minute, all the fresh oranges that are directly above, below, left or right of a rotten orange become rotten at
  the same time. They can pass the rot on from the next minute.

  Return the number of minutes until no fresh orange is left. That is `0` if there is none at the start. Return `-1` if
  some orange stays fresh for ever.
hints:
  - An orange rots after as many minutes as it is steps away from the nearest rotten one, walking over oranges.
  - Only the oranges that became rotten in the last minute can spoil new ones.
  - Start one breadth-first search from all rotten oranges together, a layer a minute. Count the fresh ones that are left.
editorial: |
  **Idea.** Run one breadth-first search that starts from all the rotten oranges. Each layer is one minute. Stop when no
  fresh orange is left, or when a minute spoils none.

  **Why the obvious approach fails.** Changing the grid while you scan it lets the rot travel several cells in one minute.
  Finishing the search from one rotten orange before starting the next ignores that they all spread at the same time.

  **Complexity.** O(mn) time and memory, as each orange is in one layer.

  **Follow-up.** What changes if each orange has its own number of minutes that it takes to rot?
function: "orangesRotting(grid: int[][]) -> int"
input:
  - {m: 1..10, n: 1..10}
  - grid: {grid: [m, n], of: 0..2, weights: {0: 2, 1: 9, 2: 1}}
samples:
  - args: {grid: [[2, 1, 1, 1], [0, 1, 0, 1], [1, 1, 0, 2]]}
    returns: 4
    note: The orange at the bottom left is the last to rot.
  - args: {grid: [[2, 0], [0, 1]]}
    returns: -1
  - args: {grid: [[0, 0, 2]]}
    returns: 0
extra:
  - {size: max, shape: serpentine, count: 4}
  - {size: max, shape: spiral, count: 4}
