extends: maze-escape
title: The nearest rescue
difficulty: medium
topic: Shortest paths in grids
order: 1060
tags: [BFS, many sources]
editorial: |
  **Idea.** Put every start into the queue at distance 0, and run one breadth-first search. Each cell is then reached
  from its nearest start, and the first goal that is reached gives the answer.

  **Why the obvious approach fails.** A separate search from each of s starts takes O(snm) time, and s can be a large
  part of the grid. The pair that looks nearest may have a wall between them.

  **Complexity.** O(nm) time and memory, however many starts there are.

  **Follow-up.** How can the same search tell, for every goal, which start is nearest to it?
limits: {time_ms: 500}
grid: {start: markers, goal: markers, answer: distance}
function: "nearestPair(grid: string[]) -> int"
samples:
  - {input: "3 5\nS#E..\n.#.#.\n...ES", answer: 1, note: The pair at the bottom right is the nearest.}
  - {input: "2 4\nS.#E\nS.#E", answer: -1}
statement: |
  Rescue teams are spread over a ruined town, and so are people who wait for them. All the teams
  set out at once. How long is it until the first team reaches somebody?
hints:
  - A search from each start in turn is right, but there may be thousands of starts.
  - Imagine one extra cell that is next to every start. What would the queue hold after its first step?
  - Put every start in the queue at distance 0, and stop at the first goal.
