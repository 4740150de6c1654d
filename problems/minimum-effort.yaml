title: The gentlest hike
difficulty: medium
topic: Shortest paths in grids
order: 1090
tags: [Dijkstra, binary search, union-find]
statement: |
  Each cell of a map holds a height. You hike from the top left cell to the bottom right cell, and each step goes up, down,
  left or right on the map.

  The effort of a step is the difference between the heights of its two cells, without a sign. The effort of a hike is that
  of its hardest step, or `0` if it has no steps. The length of the hike does not matter.

  Return the least effort that a hike can have.
hints:
  - Could you tell whether some hike has an effort of at most 10?
  - Making a hike longer never lowers its effort. Which shortest-path algorithm relies on just that?
  - Use Dijkstra's algorithm, but take the larger of the effort so far and the next step, where you would usually add them.
editorial: |
  **Idea.** Run Dijkstra's algorithm with the maximum in place of the sum. Always continue from the cell with the least
  effort so far. No later hike can reach that cell with less, because more steps never lower the effort.

  **Why the obvious approach fails.** A table that is filled row by row only knows hikes that go down and right, and the
  gentlest one may wind in all directions. Breadth-first search finds the fewest steps, which is not what is asked.

  **Complexity.** O(mn log mn) time and O(mn) memory.

  **Follow-up.** Solve it again with a binary search on the answer, and with union-find. Which suits many pairs of cells?
function: "minimumEffortPath(heights: int[][]) -> int"
input:
  - {m: 1..100, n: 1..100}
  - heights: {grid: [m, n], of: 1..1000000}
samples:
  - args: {heights: [[3, 9, 4], [5, 8, 1], [6, 12, 10]]}
    returns: 4
    note: One such hike has the heights 3, 5, 8, 12, 10.
  - args: {heights: [[7]]}
    returns: 0
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - name: medium
    points: 30
    tests:
      - {size: 16-50, count: 35}
      - {size: 36-150, shape: random, values: any, count: 30}
      - {size: 49-200, shape: perfect, values: any, count: 10}
      - {size: 300-900, shape: snake, values: any, count: 2}
  # No large slope, so that a search that queues a cell again at each improvement still passes.
  - name: large
    points: 30
    tests:
      - {size: max, shape: random, values: any, count: 3}
      - {size: max, shape: random, values: near}
      - {size: max, shape: random, values: extremes}
      - {size: max, shape: equal, values: greatest}
      - {size: max, shape: spiral, values: extremes}
      - {size: max, shape: random, values: any, aspect: wide}
      - {size: max, shape: random, values: any, aspect: tall}
