extends: maze-escape
title: The order of a depth-first search
difficulty: medium
order: 6
tags: [DFS, simulation]
statement: |
  An explorer goes through a cave with a ball of string and a piece of chalk. She chalks each new
  chamber as she enters it, and follows the string back when she is stuck. Write her diary:
  every chamber, in the order in which she chalks it.
hints:
  - Write it with recursion first. Print a cell as you enter it, and print nothing on the way back.
  - A stack gives back the last thing pushed, so push the neighbours in the reverse of the wanted order.
  - With a stack, a cell is entered when it is popped. Mark it then, and skip it if it is marked already.
grid:
  moves: [right, down, left, up]
  answer: visit-order
function: "visitOrder(maze: string[]) -> int[][]"
samples:
  - input: |
      3 4
      S...
      .##.
      ###E
    answer: "0 0\n0 1\n0 2\n0 3\n1 3\n2 3\nYES"
  - input: |
      2 4
      .S.#
      .##E
    answer: "0 1\n0 2\n0 0\n1 0\nNO"
    note: The search is stuck at (0, 2), goes back to the start, and finds the way to the left.
