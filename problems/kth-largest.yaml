title: The k-th greatest number
difficulty: medium
topic: Searching and sorting
order: 530
tags: [array, heap, quickselect]
statement: |
  Return the number that would be in place `k` if `nums` were sorted from the greatest to the least. Places
  count from 1, and equal numbers each take a place.

  Sorting is accepted. Try to do less work than that.
hints:
  - You do not need the order of all the numbers, only the k greatest.
  - While you read the numbers, keep the k greatest so far. Which of them may have to leave next?
  - Keep them in a min-heap of size k. At the end, its top is the answer.
editorial: |
  **Idea.** Keep the k greatest numbers so far in a min-heap. Add each new number, and remove the least
  whenever there are more than k. At the end, the least number in the heap is the answer.

  **Why the obvious approach fails.** Removing the maximum k times takes O(n · k) time. Quickselect that
  splits into only two parts can take O(n²) time when many numbers are equal, even with a random pivot.

  **Complexity.** O(n log k) time and O(k) memory.

  **Follow-up.** Write a quickselect that takes O(n) time on average, also when all the numbers are equal.
function: "findKthLargest(nums: int[], k: int) -> int"
input:
  - {n: 1..100000, k: 1..n}
  - nums: {array: n, of: -10000..10000}
samples:
  - {args: {nums: [7, -1, 9, 4], k: 3}, returns: 4}
  - {args: {nums: [5, 8, 2, 8], k: 2}, returns: 8, note: The two 8s take places 1 and 2.}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - {name: medium, points: 30}
  - name: large # not sorted, so that a quickselect with a fixed pivot passes, as it does on the sites
    points: 30
    tests:
      - {shape: random, values: any, count: 2}
      - {shape: random, values: any, where: {k: 40000..60000}}
      - {shape: equal, values: any, where: {k: 40000..60000}}
