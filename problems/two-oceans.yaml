title: Rain for two oceans
difficulty: medium
topic: Flood fill
order: 960
tags: [flood fill, DFS, many sources]
statement: |
  An island is a grid of heights. The Pacific lies along its top and left sides, and the Atlantic along its bottom and
  right sides.

  Water can run from a cell to the cell above, below, on the left or on the right, if that cell is not higher. From any
  cell on a side of the island, it can also run into the ocean on that side.

  Return every cell from which water can reach both oceans, each once, as `[row, column]` counted from 0. The cells may be
  in any order.
hints:
  - Solve it for one ocean first. From which cells can water reach the Pacific?
  - Follow the water backwards. Start at the shore, and move to neighbours that are at least as high.
  - Run one such search from the whole shore of each ocean. The answer is the cells that both searches reach.
editorial: |
  **Idea.** Reverse the flow. From all the cells on one ocean's shore, climb to neighbours that are at least as high. This
  finds every cell that drains into that ocean. Do it for both oceans, and keep the cells that they share.

  **Why the obvious approach fails.** A search from every cell takes O((mn)²) time, which only a small island allows.
  Storing each cell's result during those searches goes wrong on level ground: two cells of equal height depend on each
  other, so one is stored before it is known.

  **Complexity.** O(mn) time and memory.

  **Follow-up.** If the island has hollows, how much rain stays in them?
limits: {time_ms: 2000}
function: "pacificAtlantic(heights: int[][]) -> int[][]"
checker: any-order
input:
  - {m: 1..30, n: 1..30}
  - heights: {grid: [m, n], of: 0..100000}
samples:
  - args: {heights: [[1, 2, 6], [3, 5, 4], [7, 2, 1]]}
    returns: [[0, 2], [1, 1], [2, 0]]
    note: Water from the middle runs up to the Pacific and down to the Atlantic.
  - args: {heights: [[4, 4], [4, 9]]}
    returns: [[0, 0], [0, 1], [1, 0], [1, 1]]
    note: Water also runs between cells of equal height.
extra:
  - {size: 25-100, count: 20, where: {heights: 0..3}}
