title: The run with the greatest sum
difficulty: medium
topic: Arrays and hashing
order: 120
tags: [array, dynamic programming]
statement: |
  A run is one or more consecutive numbers of `nums`. Return the greatest sum that a run has.

  A run is never empty, so the answer is negative if all the numbers are.
hints:
  - Think about the best run that ends at a given position.
  - It is that number alone, or that number added to the best run that ends just before it.
  - Keep the sum of the best run that ends here, and the greatest such sum so far.
editorial: |
  **Idea.** The best run that ends at a position extends the best run that ends just before it, unless that
  one's sum is negative. Then it starts again. The answer is the greatest of these sums. This is Kadane's
  algorithm.

  **Why the obvious approach fails.** There are five billion runs in 100,000 numbers. Starting again at
  every negative number is wrong, because a small loss can lead to a greater gain.

  **Complexity.** O(n) time and O(1) memory.

  **Follow-up.** What changes if the array is a circle, so that a run may continue from its end to its
  start?
function: "maxSubArray(nums: int[]) -> int"
limits: {time_ms: 500} # a quadratic solution in C needs little more than a second
input:
  - n: 1..100000
  - nums: {array: n, of: -10000..10000}
samples:
  - {args: {nums: [3, -5, 4, -1, 6, -2]}, returns: 9, note: "The run is 4, -1, 6."}
  - {args: {nums: [-7, -2, -4]}, returns: -2}
