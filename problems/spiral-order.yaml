title: Read a grid in a spiral
difficulty: medium
topic: Matrices
order: 810
tags: [matrix, simulation]
statement: |
  Read the numbers of a grid in a clockwise spiral. Start in the top left cell, and go right along the first row, down the
  last column, left along the last row and up the first column. Go on in the same way with the cells that are still unread,
  until each cell has been read exactly once.

  Return the numbers in the order in which you read them. The grid need not be square.
hints:
  - The cells that are still unread always form a rectangle.
  - Keep that rectangle's top, bottom, left and right. After you read one side, move that side inwards.
  - The last rectangle may be a single row or a single column. Make sure that you do not read it again on the way back.
editorial: |
  **Idea.** Keep the four sides of the rectangle that is still unread. Read its top row and right column. Then, if it has
  more than one row and more than one column, read its bottom row and left column. Move all four sides inwards and repeat.

  **Why the obvious approach fails.** Reading all four sides in every round works on a square. In other grids the last
  rectangle can be one row or one column, whose cells are then read twice.

  **Complexity.** O(mn) time, and O(1) memory besides the result.

  **Follow-up.** How would you find the k-th number of the spiral without reading those before it?
function: "spiralOrder(matrix: int[][]) -> int[]"
input:
  - {m: 1..10, n: 1..10}
  - matrix: {grid: [m, n], of: -100..100}
samples:
  - args: {matrix: [[5, 0, -2, 8], [7, 3, 6, 1], [4, 9, 2, -6]]}
    returns: [5, 0, -2, 8, 1, -6, 2, 9, 4, 7, 3, 6]
  - args: {matrix: [[3], [1], [2]]}
    returns: [3, 1, 2]
extra:
  - {size: max, shape: random, values: any, count: 2, where: {m: 3..3}}
  - {size: max, shape: random, values: any, count: 2, where: {n: 3..3}}
