title: Pay with the fewest coins
difficulty: medium
topic: Dynamic programming
order: 1350
tags: [dynamic programming, unbounded knapsack]
statement: |
  `coins` lists the different values that a coin can have, in no particular order. You have as many coins of
  each value as you need.

  Return the least number of coins whose values add up to exactly `amount`, or -1 if that is impossible. An
  amount of 0 needs no coins.
hints:
  - Taking the greatest coin first does not always work. Try to pay 8 with coins of 1, 4 and 5.
  - If you knew the last coin, what smaller problem would be left?
  - Work out the fewest coins for every amount from 0 upwards. Try each coin as the last one.
editorial: |
  **Idea.** A best way to pay ends with some coin, and before that coin it is a best way to pay the rest. So
  fill a table from 0 up to the amount. Each entry is one more than the least entry that is one coin below
  it.

  **Why the obvious approach fails.** Always taking the greatest coin that fits can use too many coins, or
  leave a rest that cannot be paid. Recursion without a table solves the same amounts again and again, and
  takes exponential time.

  **Complexity.** O(n · amount) time for n coins, and O(amount) memory.

  **Follow-up.** In how many ways can the amount be paid, if the order of the coins does not matter?
function: "coinChange(coins: int[], amount: int) -> int"
input:
  - {n: 1..12, amount: 0..10000}
  - coins: {array: n, of: 1..2147483647, is: [distinct]}
samples:
  - {args: {coins: [5, 1, 4], amount: 8}, returns: 2, note: Two coins of 4.}
  - {args: {coins: [4, 6], amount: 9}, returns: -1}
  - {args: {coins: [3], amount: 0}, returns: 0}
groups:
  - {name: edges, points: 10}
  - name: small
    points: 30
    tests:
      - {size: 1-3, count: 40, values: any, where: {coins: 1..9, amount: 0..16}}
      - {size: 2-5, count: 40, values: any, where: {coins: 2..15, amount: 8..30}}
  - name: medium
    points: 30
    tests: [{size: 2-12, count: 30, values: any, where: {coins: 3..90, amount: 100..600}}]
  - name: large
    points: 30
    tests:
      - {count: 3, shape: random, values: any, where: {coins: 20..500, amount: 8000..10000}}
      - {size: "4", count: 3, shape: random, values: any, where: {coins: 80..500, amount: 5000..10000}}
      - {args: {coins: [1], amount: 10000}}
      - {args: {coins: [2147483647, 1], amount: 3}}
      - {args: {coins: [10000, 10001], amount: 10000}}
      - {args: {coins: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24], amount: 9999}, about: only even coins}
