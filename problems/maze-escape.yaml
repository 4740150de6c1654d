extends: grid-markers
title: Escape the maze
difficulty: easy
order: 1
tags: [flood fill, reachability]
statement: |
  You wake up in a hedge maze with its map in your pocket. Before you wear out your shoes, find out
  whether there is any way to the exit at all.
hints:
  - Imagine pouring water on the start. Which cells get wet?
  - Keep a list of cells still to explore. Take one, and add its open neighbours.
  - Add each cell only once, or your search will go round in circles.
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
