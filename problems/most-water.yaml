title: The widest and tallest tank
difficulty: medium
topic: Two pointers
order: 210
tags: [array, two pointers, greedy]
statement: |
  Thin posts stand in a row, one unit apart. Post `i` has the height `height[i]`. Any two posts can be the
  sides of a tank. Its area is the distance between them times the height of the shorter one. The posts
  between them do not matter.

  Return the greatest area that a tank can have.
hints:
  - Start with the widest tank. Every other tank is narrower, so it must be taller to be better.
  - Can the shorter of the two posts be a side of any better tank?
  - Keep a pointer at each end. Note the area, then move the pointer of the shorter post inwards.
editorial: |
  **Idea.** Start with the two outermost posts. Any other tank that uses the shorter of them is narrower and
  no taller, so that post can be dropped. Repeat until the pointers meet, and keep the best area.

  **Why the obvious approach fails.** There are five billion pairs of 100,000 posts. Taking the two tallest
  posts is wrong, because they may stand close together.

  **Complexity.** O(n) time and O(1) memory.

  **Follow-up.** When both posts are equally tall, why is it safe to drop either, or even both?
function: "maxArea(height: int[]) -> int"
limits: {time_ms: 500} # a quadratic solution in C needs little more than a second
input:
  - n: 2..100000
  - height: {array: n, of: 0..10000}
samples:
  - {args: {height: [2, 6, 9, 1, 5, 3]}, returns: 15, note: "The posts of heights 6 and 5 are 3 apart."}
  - {args: {height: [0, 4]}, returns: 0}
