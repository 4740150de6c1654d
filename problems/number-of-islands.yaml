title: Count the islands
difficulty: medium
topic: Flood fill
order: 930
tags: [flood fill, DFS, connected components]
statement: |
  A map is a grid of characters, in which `1` is land and `0` is water. Two land cells are on the same island if you can
  walk from one to the other over land, moving up, down, left or right. Cells that touch only at a corner are not joined.
  Everything outside the map is water.

  Return the number of islands.
hints:
  - From one land cell, how would you find all the other cells of its island?
  - Go through the cells in order. When does a land cell belong to an island that you have not counted yet?
  - At each land cell that is not marked, add one to the count, and mark its whole island with a search.
editorial: |
  **Idea.** Go through the grid. Land that is not marked yet belongs to a new island, so count it, and mark every cell of
  that island with a depth-first or breadth-first search. Turning land into water is a simple way to mark it.

  **Why the obvious approach fails.** Counting the land cells that have no land above them or to their left counts an
  island in the shape of a U twice. Whether two cells are joined can depend on cells that are far from both.

  **Complexity.** O(mn) time, as each cell is marked once. The stack may hold O(mn) cells.

  **Follow-up.** Land appears one cell at a time. How would you give the count after each, without a new search?
function: "numIslands(grid: char[][]) -> int"
input:
  - {m: 1..300, n: 1..300}
  - grid: {grid: [m, n], of: "01"}
samples:
  - args: {grid: [["1", "0", "1", "0"], ["1", "1", "1", "0"], ["0", "0", "0", "1"]]}
    returns: 2
    note: The cell at the bottom right touches the larger island only at a corner.
  - args: {grid: [["0", "0"], ["0", "0"]]}
    returns: 0
extra:
  - {size: max, shape: checkered}
