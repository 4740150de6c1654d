extends: maze-escape
title: The order of a depth-first search
difficulty: medium
topic: Flood fill
order: 970
tags: [DFS, simulation]
statement: |
  An explorer goes through a cave with a ball of string and a piece of chalk. She chalks each new
  chamber as she enters it, and follows the string back when she is stuck. Write her diary:
  every chamber, in the order in which she chalks it.
hints:
  - Write it with recursion first. Print a cell as you enter it, and print nothing on the way back.
  - A stack gives back the last thing pushed, so push the neighbours in the reverse of the wanted order.
  - With a stack, a cell is entered when it is popped. Mark it then, and skip it if it is marked already.
editorial: |
  **Idea.** Do what recursion would do, with a stack of your own. Pop a cell, and skip it if it is marked. Otherwise
  mark it, record it, and push its neighbours in the reverse of the wanted order.

  **Why the obvious approach fails.** Marking a cell when it is pushed, as breadth-first search does, gives another
  order. A cell that waits low in the stack must be entered earlier if the search meets it again from a deeper cell.

  **Complexity.** O(nm) time and memory: each cell is pushed at most four times.

  **Follow-up.** How can you keep only the current path on the stack? What must each entry then remember?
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
