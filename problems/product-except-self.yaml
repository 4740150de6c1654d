title: The product of all the others
difficulty: medium
topic: Arrays and hashing
order: 140
tags: [array, prefix products]
statement: |
  For each position of `nums`, multiply the numbers at all the other positions. Return these products in the
  order of the positions. Try to do it without division.

  The product of all the numbers that are not 0 lies between -(2³¹ - 1) and 2³¹ - 1. So every product that
  you may need fits a 32-bit integer.
hints:
  - The other numbers are those on the left of a position and those on its right.
  - The product on the left of one position follows from that of the position before it.
  - Fill the result with the left products. Then go backwards, and multiply in a running right product.
editorial: |
  **Idea.** Each result is the product of a prefix and a suffix. One pass from the left writes the prefix
  products into the result. One pass from the right multiplies each by the suffix product.

  **Why the obvious approach fails.** Multiplying again for each position takes O(n²) time. Dividing the
  total product by each number breaks as soon as a number is 0.

  **Complexity.** O(n) time, and O(1) memory besides the result.

  **Follow-up.** If division is allowed, which three cases must you tell apart?
function: "productExceptSelf(nums: int[]) -> int[]"
limits: {time_ms: 500} # a quadratic solution in C needs little more than a second
input:
  - n: 2..100000
  - nums: {array: n, of: -30..30}
validator: product-except-self/validator.py
generator: product-except-self/generator.py
samples:
  - {args: {nums: [2, 5, -3]}, returns: [-15, -6, 10]}
  - {args: {nums: [4, 0, 1, 6]}, returns: [0, 24, 0, 0]}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30, tests: [{size: 2-5, count: 50}, {size: 5-10, count: 30, values: near}]}
  - name: medium
    points: 30
    tests: [{generate: 40 0, count: 10}, {generate: 40 1, count: 5}, {generate: 500 0}, {generate: 500 2}]
  - name: large
    points: 30
    tests: [{generate: 100000 0, count: 2}, {generate: 100000 1}, {generate: 100000 2}]
