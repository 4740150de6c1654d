title: Trace a word
difficulty: medium
topic: Backtracking
order: 1240
tags: [backtracking, DFS]
statement: |
  A board has a letter in each cell. To trace a word, start at any cell and move up, down, left or right, so that the
  cells you visit spell the word in order. You may not visit a cell twice. Capital and small letters are different.

  Return whether `word` can be traced on the board.
hints:
  - Try each cell as the first letter. Where can the second letter be?
  - Write a function that says whether the rest of the word can be traced from a given cell. Mark the cells of the current path.
  - When a path fails, remove its marks as you go back. Another path may need those cells.
editorial: |
  **Idea.** Backtrack. If a cell has the next letter, mark it as used and try its four neighbours for the rest of the
  word. Remove the mark before you return, so that only the cells of the current path are marked.

  **Why the obvious approach fails.** An ordinary flood fill visits each cell once. Here a cell that was a dead end on one
  path can be right on another, because the cells that are used up differ.

  **Complexity.** O(mn · 3ᴸ) time for a word of L letters, as a path never steps straight back, and O(L) memory.

  **Follow-up.** A board full of `a` and the word `aaaaaaaaab` make the search slow. Which quick checks avoid that? How
  would you look for thousands of words at once?
limits: {time_ms: 3000}
function: "exist(board: char[][], word: string) -> bool"
input:
  - {m: 1..6, n: 1..6}
  - board: {grid: [m, n], of: [a..z, A..Z]}
  - word: {string: 1..15, of: [a..z, A..Z], from: board}
samples:
  - args: {board: [[g, r, a], [d, i, n], [s, e, t]], word: grids}
    returns: true
  - args: {board: [[n, o], [x, y]], word: non}
    returns: false
    note: The only `n` would have to be used twice.
extra:
  - {size: 6-15, shape: random, values: any, count: 60, where: {board: ab, word: ab}}
  - {args: {board: [[a, B]], word: ab}, about: letters that differ only in case}
  - {args: {board: [[a, b, c]], word: ac}, about: letters on opposite edges}
  - {args: {board: [[a], [b], [c]], word: ac}, about: letters on opposite edges}
  - {args: {board: [[a, a, a], [a, a, a], [a, a, a]], word: aaaaaaaaaa}, about: more letters than cells}
