title: A pair with a given sum
difficulty: easy
topic: Arrays and hashing
order: 110
tags: [array, hash map]
statement: |
  Exactly one pair of positions in `nums` holds two numbers that add up to `target`. Return those two
  positions, in either order.

  Positions count from 0. The two positions must differ, but the numbers at them may be equal.
hints:
  - When you look at one number, you know exactly which other number it needs.
  - How can you tell at once whether that other number came earlier, and where?
  - Keep a hash map from each number to its position. Look for the partner before you add the number.
editorial: |
  **Idea.** Go through the array once, with a hash map from each earlier number to its position. The partner
  of `x` is `target - x`. Look it up before you store `x`, so that a number never pairs with itself.

  **Why the obvious approach fails.** Trying every pair takes O(n²) time. That passes at this size, but an
  interviewer will ask for better. Sorting is faster, but it loses the positions unless you carry them
  along.

  **Complexity.** O(n) time and O(n) memory.

  **Follow-up.** If the array is already sorted, can you use O(1) memory?
function: "twoSum(nums: int[], target: int) -> int[]"
checker: any-order
input:
  - n: 2..3000
  - nums: {array: n, of: -10**9..10**9}
  - target: -10**9..10**9
validator: two-sum/validator.py
generator: two-sum/generator.py
samples:
  - {args: {nums: [8, 1, 12, 5], target: 6}, returns: [1, 3]}
  - {args: {nums: [4, -2, 10], target: 8}, returns: [1, 2], note: The 4 cannot be used twice.}
  - {args: {nums: [7, 0, 7], target: 14}, returns: [0, 2]}
groups:
  - name: edges
    points: 10
    tests:
      - {args: {nums: [0, 0], target: 0}}
      - {args: {nums: [0, 5, 9, 0], target: 0}}
      - {args: {nums: [-1000000000, 1000000000], target: 0}}
      - {args: {nums: [1000000000, 1000000000, 1, 999999999, 7], target: 8}}
      - {args: {nums: [1000000000, 3, 0], target: 1000000000}}
      - {args: {nums: [-500000000, 3, -500000000], target: -1000000000}}
  - {name: small, points: 30, tests: [{generate: 3 4, count: 15}, {generate: 7 8, count: 35}]}
  - {name: medium, points: 30, tests: [{generate: 40 50, count: 15}, {generate: 200 1000000000, count: 5}]}
  - {name: large, points: 30, tests: [{generate: 3000 5000, count: 2}, {generate: 3000 1000000000, count: 3}]}
