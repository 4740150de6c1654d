title: Search a rotated array
difficulty: medium
topic: Searching and sorting
order: 520
tags: [array, binary search]
statement: |
  An array of distinct numbers was sorted in increasing order. Then some numbers, perhaps none, were moved
  from its front to its back, keeping their order. The result is `nums`.

  Return the position of `target` in `nums`, counting from 0, or -1 if it is not there. Aim for O(log n)
  time.
hints:
  - Cut the array in the middle. What can you say about the order in the two halves?
  - At least one half is sorted, and comparing its two ends tells you which.
  - If the target lies between the ends of the sorted half, search that half. If not, search the other.
editorial: |
  **Idea.** Use binary search. The one place where the numbers drop lies in at most one half, so the other
  half is sorted. Its two ends show whether it can hold the target. Keep it if so, and keep the other half
  if not.

  **Why the obvious approach fails.** Plain binary search can drop the half that holds the target. Looking
  at every number is right, and passes at this size, but takes O(n) time.

  **Complexity.** O(log n) time and O(1) memory.

  **Follow-up.** If numbers may repeat, which input makes every method take O(n) time?
function: "search(nums: int[], target: int) -> int"
input:
  - n: 1..5000
  - nums: {array: n, of: -10000..10000, is: [rotated, distinct]}
  - target: {int: -10000..10000, from: nums}
samples:
  - {args: {nums: [12, 20, -3, 1, 8], target: 20}, returns: 1}
  - {args: {nums: [12, 20, -3, 1, 8], target: 9}, returns: -1}
  - {args: {nums: [2, 5], target: 2}, returns: 0, note: Nothing was moved.}
