title: Rain between the columns
difficulty: hard
topic: Two pointers
order: 230
tags: [array, two pointers, prefix maximum]
statement: |
  Solid columns of width 1 stand side by side. Column `i` has the height `height[i]`. Rain fills every
  hollow between them, and runs off at both ends of the row.

  Return the area of the water that stays.
hints:
  - Think about one column at a time. How high does the water stand above it?
  - >-
    The level is the lower of two heights: the tallest column on its left, and the tallest on its right.
  - Work out both running maximums in advance. Or move two pointers inwards, always on the lower side.
editorial: |
  **Idea.** The water above a column reaches the lower of the tallest columns on its two sides. Move two
  pointers inwards, always the one at the lower column. The other side is then known to be high enough, so
  the tallest column passed on this side sets the level.

  **Why the obvious approach fails.** Searching both sides again for each column takes O(n²) time. Looking
  only at the nearest peaks is wrong, because taller columns further out can put those peaks under water.

  **Complexity.** O(n) time and O(1) memory.

  **Follow-up.** How would you solve it for a grid of heights, where water can leave in four directions?
function: "trap(height: int[]) -> int"
input:
  - n: 1..20000
  - height: {array: n, of: 0..100000}
samples:
  - {args: {height: [3, 0, 2, 1, 5, 1, 2]}, returns: 7, note: "The columns hold 0, 3, 1, 2, 0, 1 and 0."}
  - {args: {height: [1, 4, 2]}, returns: 0}
