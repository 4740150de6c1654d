title: The ball that rolls to the wall
difficulty: medium
topic: Shortest paths in grids
order: 1095
tags: [Dijkstra, shortest path]
statement: |
  Each cell of a maze is empty (`0`) or a wall (`1`), and there is a wall all round the outside. A ball lies at `start`.
  You can push it up, down, left or right. It then rolls straight on until the next cell is a wall, and only when it has
  stopped can you push it again.

  The ball must stop at `destination`: rolling over that cell does not count. Return the shortest distance that it can roll
  in all, counted in moves from one cell to the next. Return `-1` if it can never stop there.

  `start` and `destination` are two different empty cells, each given as `[row, column]` counted from 0.
hints:
  - Only the cells where the ball can stop matter. Each of them leads to at most four others.
  - The pushes have different lengths, so the fewest pushes need not give the shortest distance.
  - Use Dijkstra's algorithm on the stopping cells. The cost of a push is the number of cells that the ball rolls.
editorial: |
  **Idea.** Make a graph whose nodes are the cells where the ball stops. An edge is one push, and its weight is the distance
  rolled. Dijkstra's algorithm finds the shortest way to the destination.

  **Why the obvious approach fails.** Breadth-first search finds the fewest pushes. Two long pushes can be farther than
  three short ones, so the first time that it reaches a cell need not be the best.

  **Complexity.** O(mn · (m + n + log mn)) time, as each push is rolled cell by cell, and O(mn) memory.

  **Follow-up.** How can you work out beforehand where every push ends, in O(mn) time? What changes if the destination is a
  hole that the ball drops into?
function: "shortestDistance(maze: int[][], start: int[], destination: int[]) -> int"
input:
  - {m: 1..100, n: 1..100}
  - maze: {grid: [m, n], of: 0..1, weights: {0: 4, 1: 1}}
  - start: {row: {r: 0..m-1, c: 0..n-1}}
  - destination: {row: {r: 0..m-1, c: 0..n-1}}
require:
  - m * n >= 2
  - start != destination
  - maze[start[0]][start[1]] == 0
  - maze[destination[0]][destination[1]] == 0
generator: rolling-ball/generator.py
samples:
  - args: {maze: [[0, 0, 0, 1], [0, 1, 0, 0], [0, 0, 0, 0]], start: [0, 0], destination: [1, 2]}
    returns: 7
    note: Push the ball down, right, up and left. It rolls 2, 3, 1 and 1 cells.
  - args: {maze: [[0, 0, 0]], start: [0, 0], destination: [0, 1]}
    returns: -1
    note: The ball rolls over the destination, but cannot stop there.
extra:
  - {generate: "12", count: 12, about: scattered walls}
  - {generate: "100", count: 4, about: scattered walls}
