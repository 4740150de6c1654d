extends: grid-markers
title: Escape the maze
difficulty: easy
topic: Flood fill
order: 920
tags: [flood fill, reachability]
statement: |
  You wake up in a hedge maze with its map in your pocket. Before you wear out your shoes, find out
  whether there is any way to the exit at all.
hints:
  - Imagine pouring water on the start. Which cells get wet?
  - Keep a list of cells still to explore. Take one, and add its open neighbours.
  - Add each cell only once, or your search will go round in circles.
editorial: |
  **Idea.** Spread from the start. Keep a list of the cells that are reached but not yet explored, and mark each cell
  when it joins the list. There is a way out if the search reaches `E`. The order does not matter, so a stack and a
  queue both work.

  **Why the obvious approach fails.** A search that marks nothing goes round in circles, and one that unmarks cells on
  its way back tries exponentially many routes. Recursion may also go over 100,000 calls deep in a winding maze.

  **Complexity.** O(nm) time and memory: each cell joins the list at most once.

  **Follow-up.** You must answer many questions about the same maze, each with another start and exit. How can each
  take constant time?
grid:
  form: unspaced
  legend: {open: ".", wall: "#", start: S, goal: E}
  answer: yes-no
function: "canEscape(maze: string[]) -> bool"
samples:
  - input: |
      3 4
      S...
      .##.
      ###E
    answer: "YES"
  - input: |
      3 3
      .S.
      ..#
      .#E
    answer: "NO"
