title: Rat in a maze
difficulty: medium
topic: Backtracking
order: 1220
tags: [DFS, backtracking, route]
statement: |
  A rat smells cheese on the far side of a maze. It is in no hurry: it only wants a map that
  shows one way to get there. Mind the legend, which is the reverse of the usual one.
hints:
  - Depth-first search finds some route. Keep the cells from the start to where you stand on a stack.
  - When you back out of a dead end, take the cell off the route but remember that you have been there.
  - A route can be over 100,000 cells long. Use a stack of your own, or raise your language's recursion limit.
editorial: |
  **Idea.** Search depth first, with a stack that always holds the path from the start to the rat. Step to any open
  neighbour that is new. In a dead end, pop the cell. When the goal is on top, the stack is the route.

  **Why the obvious approach fails.** Plain backtracking frees a cell again when it leaves it, so it explores the same
  dead ends exponentially often. Marking every visited cell in the answer is wrong too, since the dead ends are not on
  the route.

  **Complexity.** O(n²) time and memory: each cell is pushed and popped at most once.

  **Follow-up.** Why must you free the cells again if you want every route, and not only one?
limits: {time_ms: 1000, memory_mib: 256}
grid:
  form: spaced
  square: true
  legend: {open: 1, wall: 0}
  may_be_wall: [start, goal]
  answer: matrix
  wording: {found: Solution Exists, missing: No Solution Exists}
function: "findPath(maze: int[][]) -> int[][]"
samples:
  - input: |
      4
      1 1 0 0
      0 1 0 0
      1 1 0 0
      1 1 1 1
    answer: |
      Solution Exists
      1 1 0 0
      0 1 0 0
      0 1 0 0
      0 1 1 1
    note: The longer way, through the two cells at the bottom left, is accepted too.
  - input: |
      2
      1 1
      1 0
    answer: No Solution Exists
groups:
  - name: edges
    points: 10
    tests:
      - {input: "1\n1", about: a single cell}
      - {input: "1\n0", about: a single cell}
      - {input: "2\n1 0\n0 1", about: walls that touch at a corner}
      - {input: "4\n1 1 1 0\n1 1 1 0\n1 0 0 0\n1 1 1 1", about: a room with one way out}
      - {input: "4\n1 1 1 1\n1 0 0 1\n1 1 0 0\n0 1 1 1", about: a dead end}
      - {input: "5\n1 0 1 1 1\n1 0 1 0 1\n1 1 1 0 1\n0 0 0 0 1\n1 1 1 0 1", about: a route that goes up}
      - {input: "4\n1 0 1 1\n0 1 1 1\n1 1 1 1\n1 1 1 1", about: a start in a corner}
      - {shape: serpentine, size: 5}
      - {shape: open, size: 2}
      - {shape: open, size: 3, blocked: start}
      - {shape: open, size: 3, blocked: goal}
      - {shape: open, size: 4, blocked: around-goal}
  - name: small
    points: 30
    tests:
      - {shape: random, size: 3-5, solvable: true, count: 6}
      - {shape: random, size: 3-5, solvable: false, count: 3}
      - {shape: perfect, size: 7, solvable: true, count: 2}
      - {shape: tricky, size: 3-5, count: 30}
  - name: medium
    points: 30
    tests:
      - {shape: random, size: 12-30, solvable: true, count: 3}
      - {shape: random, size: 12-30, solvable: false}
      - {shape: perfect, size: 21-30, solvable: true}
      - {shape: braided, size: 21-30, solvable: true, count: 2}
      - {shape: spiral, size: 21-30, solvable: true}
      - {shape: open, size: 12-30, solvable: true}
      - {shape: open, size: 12-30, blocked: around-goal}
      - {shape: tricky, size: 6-12, count: 150}
      - {shape: tricky, size: 13-24, count: 40}
  - name: large
    subtask: false
    points: 30
    tests:
      - {shape: random, size: max, density: 0.25, solvable: true}
      - {shape: perfect, size: 400, solvable: true}
      - {shape: spiral, size: max, solvable: true}
      - {shape: rooms, size: 300, blocked: midway}
      - {shape: open, size: max, blocked: around-goal}
      - {shape: tricky, size: 40-60, ends: far, solvable: true, count: 6}
      - {shape: branching, size: max, solvable: true}
