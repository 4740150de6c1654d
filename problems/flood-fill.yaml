title: The paint bucket
difficulty: easy
topic: Flood fill
order: 910
tags: [flood fill, DFS]
statement: |
  A picture is a grid of numbers, each the colour of one pixel. You click with the paint bucket on the pixel in row `sr`
  and column `sc`, both counted from 0.

  The bucket paints the region of that pixel. This is the pixel itself, and every pixel that can be reached from it by
  moving up, down, left or right over pixels of the same colour. All of them get the colour `color`, which may be the one
  that they have already.

  Return the picture after the click.
hints:
  - Remember the colour of the clicked pixel before you change anything.
  - Paint a pixel, then do the same for each neighbour that still has the old colour.
  - The new colour is what stops you from visiting a pixel twice. What happens if it equals the old one?
editorial: |
  **Idea.** Search from the clicked pixel through the neighbours that have the old colour, and paint each one when you find
  it. The paint also marks it as visited. If the new colour equals the old one, there is nothing to do.

  **Why the obvious approach fails.** Replacing the old colour everywhere also paints regions that do not touch the
  clicked one. And a search with no check for equal colours never ends, because painting then marks nothing.

  **Complexity.** O(mn) time, and O(mn) memory for the stack.

  **Follow-up.** How would you paint only the outline of the region?
function: "floodFill(image: int[][], sr: int, sc: int, color: int) -> int[][]"
input:
  - {m: 1..50, n: 1..50}
  - image: {grid: [m, n], of: 0..65535}
  - {sr: 0..m-1, sc: 0..n-1, color: {int: 0..65535, from: image}}
samples:
  - args: {image: [[4, 4, 7, 4], [7, 4, 4, 7], [4, 7, 4, 4]], sr: 1, sc: 2, color: 9}
    returns: [[9, 9, 7, 4], [7, 9, 9, 7], [4, 7, 9, 9]]
    note: Two pixels of colour 4 touch the region only at a corner, so they stay as they are.
  - args: {image: [[3, 3], [5, 3]], sr: 0, sc: 1, color: 3}
    returns: [[3, 3], [5, 3]]
extra:
  - {size: 25-200, count: 20, where: {image: 0..1, color: 2..3}}
  - {size: max, shape: open, where: {image: 0..1, color: 2..3}}
  - {size: max, shape: spiral, count: 2, where: {image: 0..1, color: 2..3}}
  - {size: max, shape: braided, count: 2, where: {image: 0..1, color: 2..3}}
