title: Capture the enclosed regions
difficulty: medium
topic: Flood fill
order: 950
tags: [flood fill, DFS, in place]
statement: |
  Each cell of a board holds the letter `X` or the letter `O`. Two `O` cells are in the same region if you can walk from
  one to the other over `O` cells, moving up, down, left or right.

  A region is enclosed if none of its cells is in the first or last row, or in the first or last column. Change every
  cell of every enclosed region to `X`, and leave the other cells as they are.
hints:
  - It is easier to find the regions that stay than those that are captured.
  - Every region that stays has a cell on the edge of the board.
  - Search from all the `O` cells on the edge, and mark what you reach. Then capture every `O` that has no mark.
editorial: |
  **Idea.** A region stays exactly when it reaches the edge. So search from every `O` on the edge, mark the cells that you
  reach as safe, and turn all the others into `X`.

  **Why the obvious approach fails.** A cell's four neighbours do not tell whether it is enclosed, because its region may
  reach the edge far away. A search from the inside that captures as it goes has changed cells before it finds that out.

  **Complexity.** O(mn) time and memory.

  **Follow-up.** How would you solve it with union-find and one extra node that stands for the outside?
function: "solve(board: char[][]) -> void"
result: board
input:
  - {m: 1..200, n: 1..200}
  - board: {grid: [m, n], of: XO}
samples:
  - args: {board: [[X, X, X, O, X], [X, O, X, O, X], [X, O, X, O, X], [O, X, X, X, X]]}
    returns: [[X, X, X, O, X], [X, X, X, O, X], [X, X, X, O, X], [O, X, X, X, X]]
    note: The region in the second column is enclosed. It touches the `O` at the bottom left only at a corner.
  - args: {board: [[O, X, O]]}
    returns: [[O, X, O]]
extra:
  - {size: 25-64, shape: random, values: any, count: 30}
