title: Join the overlapping intervals
difficulty: medium
topic: Searching and sorting
order: 510
tags: [intervals, sorting]
statement: |
  Each item `[start, end]` of `intervals` covers the number line from `start` to `end`, both included. The
  items are in no particular order.

  Join intervals that share a point, until no two do. So `[1, 3]` and `[3, 5]` are joined, but `[1, 2]` and
  `[3, 5]` are not. Return the intervals that remain, in any order.
hints:
  - In which order would intervals that belong together come one after another?
  - After sorting by start, an interval can only overlap the last one of the result so far.
  - If it starts no later than that one ends, keep the greater of the two ends. If not, append it.
editorial: |
  **Idea.** Sort the intervals by their starts. Each one then either extends the last interval of the
  result, or starts a new one after a gap. When it extends, take the greater end, because it may lie wholly
  inside.

  **Why the obvious approach fails.** One pass without sorting misses a late interval that joins two earlier
  ones. Comparing all pairs until nothing changes takes at least O(n²) time.

  **Complexity.** O(n log n) time for the sort, and O(n) memory.

  **Follow-up.** If the intervals arrive one at a time, how do you keep the joined list up to date?
function: "merge(intervals: int[][]) -> int[][]"
checker: any-order
input:
  - n: 1..10000
  - intervals: {rows: n, of: {start: 0..10000, end: start..10000}}
samples:
  - {args: {intervals: [[9, 12], [2, 5], [4, 7]]}, returns: [[2, 7], [9, 12]]}
  - {args: {intervals: [[0, 8], [2, 3], [8, 9], [10, 10]]}, returns: [[0, 9], [10, 10]]}
groups:
  - {name: edges, points: 10}
  - name: small
    points: 30
    tests:
      - {size: 2-4, count: 50, values: any, where: {start: 0..9, end: 0..9}}
      - {size: 3-10, count: 50, values: any, shape: short, where: {start: 0..30}}
  - name: medium
    points: 30
    tests:
      - {size: 16-50, count: 25, values: any, shape: short, where: {start: 0..200}}
      - {size: 16-500, count: 15}
  - name: large
    points: 30
    tests:
      - {shape: random, values: any}
      - {shape: long, values: any}
      - {shape: short, values: any, count: 3}
      - {size: "3000", shape: short, values: any}
