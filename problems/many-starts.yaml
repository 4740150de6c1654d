extends: maze-escape
title: The nearest rescue
difficulty: medium
order: 9
tags: [BFS, many sources]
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
