title: The wait for a warmer day
difficulty: medium
topic: Stacks
order: 430
tags: [array, monotonic stack]
statement: |
  `temperatures` has one reading for each day, in order. For each day, find the first later day that is
  strictly warmer, and count how many days later it comes.

  Return these counts in the order of the days. Where no later day is warmer, the count is 0.
hints:
  - Go through the days in order, and keep those that still wait for a warmer one.
  - The temperatures of the waiting days never rise. Which of them does a new day answer?
  - Keep the waiting days' positions on a stack. Pop while the top is colder than today, then push today.
editorial: |
  **Idea.** Keep a stack of the days that have no answer yet. Their temperatures never rise from the bottom
  to the top. So a new day answers some days at the top, and no others. Pop those, and push the new day.

  **Why the obvious approach fails.** Searching forwards from each day takes O(n²) time when the
  temperatures stay level or fall.

  **Complexity.** O(n) time, because each day is pushed once and popped at most once. O(n) memory.

  **Follow-up.** Can you go from the last day to the first, and use the answers so far in place of the
  stack?
function: "dailyTemperatures(temperatures: int[]) -> int[]"
limits: {time_ms: 500} # a quadratic solution in C needs little more than a second
input:
  - n: 1..100000
  - temperatures: {array: n, of: 30..100}
samples:
  - {args: {temperatures: [61, 55, 58, 64, 40]}, returns: [3, 1, 1, 0, 0]}
  - {args: {temperatures: [50, 50, 51]}, returns: [2, 1, 0], note: An equal temperature is not warmer.}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - {name: medium, points: 30}
  - name: large
    points: 30
    tests:
      - {shape: random, values: any}
      - {shape: equal, values: any}
      - {shape: reversed, values: any}
      - {shape: valley, values: any}
