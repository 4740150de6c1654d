title: Distance to the nearest zero
difficulty: medium
topic: Shortest paths in grids
order: 1050
tags: [BFS, many sources, dynamic programming]
statement: |
  Each cell of a grid holds `0` or `1`, and at least one holds `0`. A step goes to the cell above, below, on the left or
  on the right, whatever it holds.

  Return a grid of the same size that gives, for each cell, the fewest steps from it to a cell that holds `0`.
hints:
  - A search from every cell repeats a lot of work. For which cells do you know the answer at once?
  - The cells at distance 1 are next to a zero. Which cells are at distance 2?
  - Put all the zeros into one queue, and run a single breadth-first search from them.
editorial: |
  **Idea.** Search from the zeros, and not towards them. With all the zeros in the queue at the start, breadth-first search
  reaches each cell first from its nearest zero.

  **Why the obvious approach fails.** With one zero among 10,000 cells, a separate search from each cell looks at most of
  the grid. That is O((mn)²) steps in all.

  **Complexity.** O(mn) time and memory.

  **Follow-up.** Two passes over the grid, in opposite directions, solve this with no queue. Why does that stop working
  when the grid has walls?
function: "updateMatrix(mat: int[][]) -> int[][]"
input:
  - {m: 1..10000, n: 1..10000}
  - mat: {grid: [m, n], of: 0..1, weights: {0: 1, 1: 5}}
require:
  - m * n <= 10000
  - count(mat, 0) >= 1
samples:
  - args: {mat: [[1, 1, 1, 0], [1, 1, 1, 1], [0, 1, 1, 1]]}
    returns: [[2, 2, 1, 0], [1, 2, 2, 1], [0, 1, 2, 2]]
  - args: {mat: [[1], [1], [0]]}
    returns: [[2], [1], [0]]
extra:
  - {size: max, shape: open, aspect: wide}
  - {size: max, shape: open, aspect: tall}
