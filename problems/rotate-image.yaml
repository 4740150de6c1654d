title: Turn a picture
difficulty: medium
topic: Matrices
order: 820
tags: [matrix, in place]
statement: |
  A picture is a square grid of numbers. Turn it clockwise by a quarter turn, so that its first row becomes its last
  column, read from the top.

  Change the grid that you are given. Try to do it without a second grid.
hints:
  - Where does the number in row `r` and column `c` end up? Try the corners first.
  - A mirror image is easy to make in place, because it only swaps pairs. A turn is two mirror images.
  - Swap each `matrix[r][c]` above the main diagonal with `matrix[c][r]`. Then reverse every row.
editorial: |
  **Idea.** The turn takes the cell (r, c) to (c, n − 1 − r). Swapping rows with columns takes it to (c, r), and reversing
  each row then takes it to (c, n − 1 − r). Both steps only swap pairs, so they need no second grid.

  **Why the obvious approach fails.** Writing each number straight to its new place overwrites a number that has not
  moved yet. And swapping (r, c) with (c, r) for all cells swaps every pair twice, which undoes it.

  **Complexity.** O(n²) time and O(1) extra memory.

  **Follow-up.** How would you turn it the other way? Can you move each number only once, in groups of four?
function: "rotate(matrix: int[][]) -> void"
result: matrix
input:
  - n: 1..20
  - matrix: {grid: [n, n], of: -1000..1000}
samples:
  - args: {matrix: [[4, 0, 7], [2, -5, 9], [8, 1, 3]]}
    returns: [[8, 2, 4], [1, -5, 0], [3, 9, 7]]
  - args: {matrix: [[6, 2], [0, 5]]}
    returns: [[0, 6], [5, 2]]
