title: Shortest path in a maze
difficulty: easy
topic: Shortest paths in grids
order: 1010
tags: [BFS, shortest path]
statement: |
  A delivery robot has a floor plan of a warehouse, and its battery is running low. Tell it how
  quickly it can cross the floor to its charger, or that the shelves leave it no way there.
hints:
  - Which cells can be reached in one move? Knowing those, which can be reached in exactly two?
  - Keep the cells that wait to be explored in a queue. The first time you reach a cell is by a shortest route.
  - Record a cell's distance when it joins the queue, not when it leaves, so that it joins only once.
editorial: |
  **Idea.** Search breadth first. A queue gives back the cells in order of their distance from the start, so the first
  route that reaches a cell is a shortest one. Record the distance when the cell joins the queue.

  **Why the obvious approach fails.** Depth-first search finds some route, not a shortest one, and trying every route
  takes exponential time. A table that is filled only downwards and to the right misses the routes that turn back.

  **Complexity.** O(nm) time and memory: each cell joins the queue once.

  **Follow-up.** How would you search from both ends at once? In which mazes does that save the most work?
limits: {time_ms: 1000, memory_mib: 256}
grid:
  form: spaced
  legend: {open: 0, wall: 1}
  start: top-left
  goal: bottom-right
  may_be_wall: [goal]
function: "shortestPath(grid: int[][]) -> int"
samples:
  - input: |
      5 5
      0 0 1 0 0
      1 0 1 0 1
      0 0 0 0 1
      0 1 1 0 0
      0 0 0 0 0
    answer: 8
  - input: |
      2 3
      0 0 0
      0 0 1
    answer: -1
    note: The goal is a wall.
groups:
  - name: edges
    points: 10
    tests:
      - {shape: open, size: 1x1}
      - {shape: open, size: 1x2}
      - {shape: open, size: 1x7}
      - {shape: open, size: 7x1}
      - {shape: open, size: 2x5}
      - {shape: open, size: 1x5, blocked: midway}
      - {shape: open, size: 4x3, blocked: goal}
      - {shape: open, size: 3x4, blocked: around-goal}
      - {input: "3 5\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0", about: a route that goes up}
      - {input: "5 3\n0 0 0\n1 1 0\n0 0 0\n0 1 1\n0 0 0", about: a route that goes left}
      - {input: "2 2\n0 1\n1 0", about: walls that touch at a corner}
      - {shape: open, size: 1x2, blocked: goal}
  - name: small
    points: 30
    tests:
      - {shape: random, size: 3-5, solvable: true, count: 6}
      - {shape: random, size: 3-5, solvable: false, count: 3}
      - {shape: perfect, size: 5-7, solvable: true, count: 2}
      - {shape: tricky, size: 3-5, count: 30}
  - name: medium
    points: 30
    tests:
      - {shape: random, size: 15-40, solvable: true, count: 3}
      - {shape: random, size: 15-40, solvable: false}
      - {shape: perfect, size: 21-40, solvable: true}
      - {shape: braided, size: 21-40, solvable: true, count: 2}
      - {shape: spiral, size: 21-30, solvable: true}
      - {shape: rooms, size: 21-40, solvable: true}
      - {shape: open, size: 21-40}
      - {shape: open, size: 21-40, blocked: around-goal}
      - {shape: tricky, size: 6-12, count: 150}
      - {shape: tricky, size: 13-24, count: 40}
  - name: large
    subtask: false
    points: 30
    tests:
      - {shape: random, size: max, density: 0.25, solvable: true}
      - {shape: random, size: 400xmax, density: 0.05, solvable: true}
      - {shape: braided, size: maxx300, solvable: true}
      - {shape: spiral, size: max, solvable: true}
      - {shape: serpentine, size: 301xmax, solvable: true}
      - {shape: open, size: max, blocked: around-goal}
      - {shape: open, size: 1xmax, solvable: true}
      - {shape: tricky, size: 40-60, ends: far, solvable: true, count: 6}
      - {shape: branching, size: max, solvable: true}
      - {shape: perfect, size: 301, solvable: true}
