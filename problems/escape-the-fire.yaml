title: Escape the fire
difficulty: hard
topic: Search with state
order: 1505
tags: [BFS, many sources, shortest path]
statement: |
  A building is on fire. Its plan is a grid of floor (`.`), walls (`#`) and burning cells (`F`), of which there may be none.
  You stand at `S`, and the exit is at `E`. Both are floor too.

  In each minute, two things happen at the same time. You move to the cell above, below, on the left or on the right. And
  the fire spreads from every burning cell to those four neighbours. Neither you nor the fire can enter a wall or leave the
  grid, and a cell that burns never stops.

  You may not enter a cell that is burning, or that catches fire in the same minute. This holds for the exit too. A cell
  may catch fire in the minute in which you leave it.

  Return the fewest minutes in which you can reach the exit, or `-1` if you cannot.
hints:
  - The fire does not depend on what you do. What could you work out before you take a step?
  - One breadth-first search from all the burning cells gives the minute at which each cell catches fire.
  - Run a second search from `S`. Enter a cell only if you arrive strictly before the fire. Arriving later never helps.
editorial: |
  **Idea.** First find when each cell catches fire, with one breadth-first search from all the burning cells. Then search
  from the start, and enter a cell only if you get there before that minute. The fire only grows, so the earliest arrival
  at a cell is always the best, and each cell is visited once.

  **Why the obvious approach fails.** Treating the fire as a wall ignores that it spreads. Scanning the whole grid in every
  minute is right, but a winding corridor takes O(mn) minutes, which makes O((mn)²) steps.

  **Complexity.** O(mn) time and memory.

  **Follow-up.** How many minutes could you wait at the start, and still escape?
function: "escapeTime(grid: char[][]) -> int"
input:
  - {m: 1..200, n: 1..200}
  - grid: {grid: [m, n], of: ".#SEF", once: SE, weights: {".": 16, "#": 4, F: 1}}
generator: escape-the-fire/generator.py
samples:
  - args: {grid: [[F, ".", S, "."], [".", "#", ".", "."], [".", "#", ".", E]]}
    returns: 3
  - args: {grid: [[S, ".", E, ".", F]]}
    returns: -1
    note: You and the fire would both reach the exit in the second minute.
extra:
  - {generate: scattered 10, count: 30, about: a close race}
  - {generate: scattered 200, count: 2, about: a close race}
  - {generate: winding 200, count: 2, about: a winding corridor}
