title: From marker to marker
difficulty: easy
topic: Shortest paths in grids
order: 1015
tags: [BFS, shortest path]
statement: |
  A courier's map of the city has two pins in it: where she stands, and where the parcel must go.
  Find both pins, and then how soon the parcel can arrive.
hints:
  - Scan the grid for the start before you search.
  - Breadth-first search reaches cells in order of their distance from the start.
  - The destination does not hold a 0. Ask whether a cell is a wall, not whether it is empty.
editorial: |
  **Idea.** Scan the grid for the start, then search breadth first until the destination leaves the queue. A cell may
  be entered if it is not a wall.

  **Why the obvious approach fails.** The usual test for an open cell, `cell == 0`, never lets the search enter the
  destination, which holds a 3. Walking straight towards the destination fails too: a shortest route may lead away
  from it at first.

  **Complexity.** O(nm) time and memory.

  **Follow-up.** The A* search explores first the cells that look nearest to the destination. Which estimate of the
  remaining distance keeps its answer right?
limits: {time_ms: 1000, memory_mib: 256}
grid:
  form: spaced
  legend: {open: 0, wall: 1, start: 2, goal: 3}
  start: marker
  goal: marker
function: "shortestPath(grid: int[][]) -> int"
samples:
  - input: |
      4 4
      0 0 1 0
      0 1 0 0
      2 0 1 0
      0 0 3 0
    answer: 3
    note: Down, right, right.
  - input: |
      2 3
      3 1 0
      1 0 2
    answer: -1
groups:
  - name: edges
    points: 10
    tests:
      - {input: "1 2\n2 3", about: neighbours}
      - {input: "2 1\n3\n2", about: neighbours}
      - {input: "1 6\n3 0 0 0 0 2", about: one row}
      - {input: "6 1\n0\n2\n0\n0\n3\n1", about: one column}
      - {input: "1 4\n2 1 0 3", about: one row}
      - {input: "4 1\n2\n0\n1\n3", about: one column}
      - {input: "2 2\n1 3\n2 1", about: walls that touch at a corner}
      - {input: "3 4\n2 1 3 0\n0 1 1 0\n0 0 0 0", about: a detour}
      - {shape: open, size: 4x3, ends: far, blocked: around-goal}
  - name: small
    points: 30
    tests:
      - {shape: random, size: 3-5, solvable: true, count: 4}
      - {shape: random, size: 3-5, ends: far, solvable: true, count: 3}
      - {shape: random, size: 3-5, solvable: false, count: 3}
      - {shape: perfect, size: 5-7, ends: far, solvable: true, count: 2}
      - {shape: tricky, size: 3-5, count: 30}
  - name: medium
    points: 30
    tests:
      - {shape: random, size: 15-40, ends: random, solvable: true, count: 3}
      - {shape: random, size: 15-40, solvable: false, count: 2}
      - {shape: perfect, size: 21-40, solvable: true}
      - {shape: braided, size: 21-40, solvable: true, count: 2}
      - {shape: spiral, size: 21-30, solvable: true}
      - {shape: rooms, size: 21-40, ends: random, solvable: true}
      - {shape: open, size: 21-40, blocked: around-goal}
      - {shape: tricky, size: 6-12, count: 150}
      - {shape: tricky, size: 13-24, count: 40}
      - {shape: random, size: 21-40, density: 0.02, ends: random, solvable: true, count: 8}
      - about: a wide way round
        input: |
          9 8
          2 0 0 0 0 0 0 0
          0 1 1 1 1 1 1 0
          0 0 0 0 0 0 1 0
          1 1 1 1 1 0 1 0
          0 0 0 0 0 0 1 0
          0 1 1 1 1 1 1 0
          0 0 0 0 0 0 1 0
          1 1 1 1 1 0 1 0
          3 0 0 0 0 0 0 0
  - name: large
    subtask: false
    points: 30
    tests:
      - {shape: random, size: max, density: 0.25, solvable: true}
      - {shape: rooms, size: 300xmax, ends: random, solvable: true}
      - {shape: braided, size: maxx300, solvable: true}
      - {shape: spiral, size: max, solvable: true}
      - {shape: open, size: max, blocked: around-goal}
      - {shape: open, size: maxx1, solvable: true}
      - {shape: tricky, size: 40-60, ends: far, solvable: true, count: 6}
      - {shape: branching, size: max, solvable: true}
      - {shape: perfect, size: 301, solvable: true, count: 2}
