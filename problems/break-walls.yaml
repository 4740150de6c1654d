extends: maze-shortest-path
title: Through the walls
difficulty: hard
topic: Search with state
order: 1510
tags: [BFS, state space]
editorial: |
  **Idea.** Search breadth first over states: a cell, and the breaks that are left. A later arrival at a cell is
  useful only if it has more breaks left than every earlier one, so one number for each cell is enough.

  **Why the obvious approach fails.** With one visited mark for each cell, a quick route that has used up its breaks
  shuts out a slower route that still has the break that it will need. Trying every choice of k walls is far too slow.

  **Complexity.** O(nm(k + 1)) time and O(nm) memory for the table.

  **Follow-up.** What is the least number of walls that must be broken, if the route's length does not matter? Can you
  find it in O(nm) time?
grid: {breaks: 5}
function: "shortestPath(grid: int[][], k: int) -> int"
samples:
  - {input: "3 5 1\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0", answer: 6, note: With k = 0 it would be 10.}
  - {input: "1 4 1\n0 1 1 0", answer: -1}
  - {input: "1 3 1\n0 1 1", answer: -1, note: "The goal is a wall too, and would take a second break."}
statement: |
  A young ghost can drift through solid stone, but it is tiring, and she can manage it only so many
  times in a night. How quickly can she cross the castle?
hints:
  - Reaching a cell early is not always better. A later arrival may have more breaks left.
  - Search over (row, column, walls entered) in place of (row, column).
  - An arrival is worth keeping only if it has entered fewer walls than every earlier one at that cell.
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
      - {input: "3 5 0\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0", about: a route that goes up}
      - {input: "5 3 0\n0 0 0\n1 1 0\n0 0 0\n0 1 1\n0 0 0", about: a route that goes left}
      - {input: "2 2 0\n0 1\n1 0", about: walls that touch at a corner}
      - {shape: open, size: 1x2, blocked: goal}
      - {input: "5 7 1\n0 1 1 0 0 0 0\n0 1 1 0 1 1 0\n0 1 1 0 1 1 0\n0 1 1 1 1 1 0\n0 0 0 0 1 1 0", about: a break upwards}
      - {input: "7 5 1\n0 0 0 0 0\n1 1 1 1 0\n1 1 1 1 0\n0 0 0 1 0\n0 1 1 1 1\n0 1 1 1 1\n0 0 0 0 0", about: a break to the left}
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
      - about: a second break upwards
        input: |
          7 9 2
          0 1 1 1 0 0 0 0 0
          1 1 1 1 0 1 1 1 0
          0 1 1 1 0 1 1 1 0
          0 1 1 1 0 1 1 1 0
          0 1 1 1 0 1 1 1 0
          0 1 1 1 1 1 1 1 0
          0 0 0 0 0 1 1 1 0
  - name: large
    subtask: false
    points: 30
    tests:
      - {shape: random, size: max, density: 0.25, solvable: true}
      - {shape: random, size: 160xmax, density: 0.05, solvable: true}
      - {shape: braided, size: maxx120, solvable: true}
      - {shape: spiral, size: max, solvable: true}
      - {shape: serpentine, size: 121xmax, solvable: true}
      - {shape: open, size: max, blocked: around-goal}
      - {shape: open, size: 1xmax, solvable: true}
      - {shape: tricky, size: 40-60, ends: far, solvable: true, count: 6}
      - {shape: branching, size: max, solvable: true}
