title: A stack that knows its least
difficulty: medium
topic: Stacks
order: 420
tags: [stack, design]
statement: |
  Write a class `MinStack`, a stack of numbers that starts empty.

  `push(val)` puts a number on top, and `pop()` removes the top one and returns nothing. `top()` returns the
  top number, and `getMin()` returns the least number in the stack. Those two change nothing.

  Only `push` is ever called on an empty stack. Aim for O(1) time for each call.
hints:
  - One variable can follow the least number through pushes. What happens when that number is popped?
  - While a number is in the stack, the numbers below it never change.
  - Store with each number the least number at or below it.
editorial: |
  **Idea.** Store a pair for each push: the number, and the least number in the stack at that moment.
  Nothing below an entry changes while it is there, so the top pair always has the current minimum.

  **Why the obvious approach fails.** A single variable for the minimum has nothing to go back to when that
  number is popped. Searching the stack in each `getMin` is right, and passes at this size, but takes O(n)
  time.

  **Complexity.** O(1) time for each call, and O(n) memory.

  **Follow-up.** How would you build a queue that knows its least number, from two such stacks?
class:
  - "MinStack()"
  - "push(val: int) -> void"
  - "pop() -> void"
  - "top() -> int"
  - "getMin() -> int"
limits: {time_ms: 2000}
input:
  - q: 1..30000
  - calls:
      calls: q
      of: {push: {val: -2147483648..2147483647}, pop: {}, top: {}, getMin: {}}
      changes: {push: 1, pop: -1, top: 0, getMin: 0}
samples:
  - args: "MinStack(), push(5), push(2), push(8), getMin(), top(), pop(), pop(), getMin()"
    returns: [null, null, null, null, 2, 8, null, null, 5]
  - args: "MinStack(), push(-4), push(-4), pop(), getMin()"
    returns: [null, null, null, null, -4]
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - {name: medium, points: 30, tests: [{size: 16-50, count: 30}, {size: 100-500, count: 10}]}
  - name: large
    points: 30
    tests:
      - {shape: random, values: any}
      - {shape: random, values: extremes}
      - {shape: reversed, values: any}
      - {size: "15000", shape: phases, values: any}
