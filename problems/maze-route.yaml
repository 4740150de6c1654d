extends: grid-markers
title: Show the route
difficulty: medium
topic: Shortest paths in grids
order: 1070
tags: [BFS, shortest path, route]
statement: |
  A sat-nav that says "you could be there in eight minutes" is not much use. From a list of
  closed crossings, give the driver every crossing on a quickest way.
hints:
  - Put the walls into a grid or a set, so that looking one up takes constant time.
  - When breadth-first search first reaches a cell, note which cell it came from.
  - Follow those notes back from the destination, then reverse the list.
editorial: |
  **Idea.** Search breadth first, and record for each cell the cell that it was reached from. Follow those records
  back from the destination, then reverse the list.

  **Why the obvious approach fails.** Keeping a copy of the whole route with each cell in the queue takes quadratic
  time in a long corridor. Looking for a cell in the list of walls is slow too, so put the walls into a grid or a set.

  **Complexity.** O(nm) time and memory.

  **Follow-up.** How can you find the route from the distances alone? How can you find every cell that lies on some
  shortest route?
grid:
  form: wall-list
  start: coordinates
  goal: coordinates
  answer: route
function: "shortestRoute(n: int, m: int, source: int[], destination: int[], walls: int[][]) -> int[][]"
samples:
  - input: |
      5 5
      0 0 4 4
      4
      1 1
      1 3
      2 2
      3 1
    answer: "8\n0 0\n0 1\n0 2\n0 3\n0 4\n1 4\n2 4\n3 4\n4 4"
    note: Down the left side and along the bottom is just as short, and is accepted too.
  - input: |
      1 3
      0 2 0 0
      1
      0 1
    answer: -1
  - input: |
      2 2
      1 0 1 0
      0
    answer: "0\n1 0"
    note: The source is the destination.
