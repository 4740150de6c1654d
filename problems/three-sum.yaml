title: Triples that add up to zero
difficulty: medium
topic: Two pointers
order: 220
tags: [array, two pointers, sorting]
statement: |
  Find every way to take the numbers at three different positions of `nums` so that their sum is 0. Return
  the triples of numbers, not of positions.

  Triples with the same three numbers count as one, whatever their order, and must be returned once. The
  triples, and the numbers in each, may be in any order. If there is none, return an empty list.
hints:
  - Once the least number of a triple is fixed, you need a pair with a known sum.
  - In a sorted array, two pointers that start at the ends find all such pairs in one pass.
  - Equal numbers are neighbours after sorting. Skip a number that you have just tried in the same role.
editorial: |
  **Idea.** Sort the array, and take each number in turn as the least of a triple. Search the rest with a
  pointer at each end. If the sum is too small, move the left one; if it is too large, move the right one.
  Skipping equal neighbours keeps the triples distinct.

  **Why the obvious approach fails.** Three nested loops try over four billion triples of 3,000 numbers.
  Searching the result list for each new triple is slow too, because there can be many thousands.

  **Complexity.** O(n²) time. Besides the result, only the sort needs memory.

  **Follow-up.** How would you find four numbers with a given sum? And k numbers?
function: "threeSum(nums: int[]) -> int[][]"
checker: any-order-deep
input:
  - n: 3..3000
  - nums: {array: n, of: -100000..100000}
samples:
  - {args: {nums: [3, -5, 2, 0, -3, 2]}, returns: [[-5, 2, 3], [-3, 0, 3]]}
  - {args: {nums: [4, -2, 7]}, returns: [], note: The -2 cannot be used twice.}
  - {args: {nums: [1, 1, -2, 1]}, returns: [[-2, 1, 1]]}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - {name: medium, points: 30, tests: [{size: 16-50, count: 30}, {size: 100-300, count: 4, values: near}]}
  - name: large
    points: 30
    tests:
      - {shape: random, values: any}
      - {shape: random, where: {nums: -60..60}}
      - {shape: equal, where: {nums: 0..0}}
