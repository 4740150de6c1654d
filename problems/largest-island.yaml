title: The largest island
difficulty: medium
topic: Flood fill
order: 940
tags: [flood fill, DFS, connected components]
statement: |
  A map is a grid of numbers, in which `1` is land and `0` is water. Two land cells are on the same island if you can walk
  from one to the other over land, moving up, down, left or right. The area of an island is its number of cells.

  Return the largest area of an island, or `0` if the map has no land.
hints:
  - A search from one land cell reaches exactly the cells of its island.
  - Count the cells while you search. How do you make sure that none is counted twice?
  - Mark a cell at the moment you first find it, and never remove the mark. Keep the largest count of any search.
editorial: |
  **Idea.** Start a search at each land cell that is not marked yet. Mark each cell when you find it, and count the cells.
  The largest count is the answer.

  **Why the obvious approach fails.** A recursion that returns one plus the best of its four neighbours measures a path,
  and an island can branch. The four results must be added.

  **Complexity.** O(mn) time, as each cell is marked once, and O(mn) memory for the stack.

  **Follow-up.** You may turn one water cell into land. How large can an island become, still in O(mn) time?
function: "maxAreaOfIsland(grid: int[][]) -> int"
input:
  - {m: 1..50, n: 1..50}
  - grid: {grid: [m, n], of: 0..1}
samples:
  - args: {grid: [[1, 0, 0, 1], [0, 1, 1, 1], [1, 0, 1, 0]]}
    returns: 5
    note: The two land cells in the first column are islands of their own.
  - args: {grid: [[0, 0, 0]]}
    returns: 0
