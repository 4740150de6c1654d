extends: grid-markers
title: Show the route
difficulty: medium
order: 4
tags: [BFS, shortest path, route]
statement: |
  A sat-nav that says "you could be there in eight minutes" is not much use. From a list of
  closed crossings, give the driver every crossing on a quickest way.
hints:
  - Put the walls into a grid or a set, so that looking one up takes constant time.
  - When breadth-first search first reaches a cell, note which cell it came from.
  - Follow those notes back from the destination, then reverse the list.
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
