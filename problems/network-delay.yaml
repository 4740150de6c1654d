title: When has everyone heard?
difficulty: medium
topic: Graphs
order: 1120
tags: [graph, Dijkstra, shortest path]
statement: |
  A network has `n` computers, numbered from 1. Each item `[u, v, w]` of `times` is a link that carries a
  message from `u` to `v` in `w` seconds, in that direction only. A link may take 0 seconds.

  At time 0, computer `k` has a message. A computer that gets it sends it at once along all its links.
  Return the time at which the last computer first gets it, or -1 if some computer never does.
hints:
  - A computer first gets the message along its quickest path from `k`.
  - The path with the fewest links need not be the quickest. Which computer's time can you be sure of next?
  - Use Dijkstra's algorithm with a min-heap of arrival times. The answer is the greatest of the final times.
editorial: |
  **Idea.** Keep the messages that are on their way in a min-heap, by arrival time. The earliest one to
  reach a computer fixes that computer's time, because no link takes negative time. This is Dijkstra's
  algorithm. The answer is the greatest time, if all the computers have one.

  **Why the obvious approach fails.** Breadth-first search that visits each computer once finds the path
  with the fewest links, and that may be slower than a path with more.

  **Complexity.** O(m log m) time and O(n + m) memory, for m links.

  **Follow-up.** What would you use if a message may pass along at most a given number of links?
function: "networkDelayTime(times: int[][], n: int, k: int) -> int"
input:
  - {n: 2..100, m: "1..min(6000, n * (n - 1))", k: 1..n}
  - times: {graph: [n, m], weight: 0..100, is: [directed, simple]}
samples:
  - args: {times: [[1, 2, 9], [1, 3, 2], [3, 2, 4]], n: 3, k: 1}
    returns: 6
    note: The message reaches computer 2 sooner through computer 3.
  - {args: {times: [[1, 2, 5], [3, 2, 1]], n: 3, k: 1}, returns: -1}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - name: medium
    points: 30
    tests:
      - {size: 10-40, count: 20}
      - {size: "50", count: 20, shape: random, values: any, where: {n: 8..20, m: 50..56}}
  - name: large
    points: 30
    tests:
      - {shape: random, values: any, count: 2}
      - {shape: random, values: near}
      - {shape: equal, values: greatest}
      - {shape: random, values: any, where: {m: 500..600}, count: 3}
      - {shape: layered, values: any, where: {m: 300..300, k: 1..1}}
      - {shape: path, values: greatest, where: {m: 99..99, k: 1..1}}
