title: Can every course be taken?
difficulty: medium
topic: Graphs
order: 1110
tags: [graph, topological sort, cycle detection]
statement: |
  There are `numCourses` courses, numbered from 0. Each item `[a, b]` of `prerequisites` says that course
  `a` can be taken only after course `b`.

  Return whether all the courses can be taken, one after another, in some order.
hints:
  - Draw the courses as nodes and the rules as arrows. What would make it impossible?
  - A course that waits for nothing can be taken now. That may free other courses.
  - Count what each course still waits for. Keep taking courses whose count is 0, and see if any are left.
editorial: |
  **Idea.** An order exists exactly when the rules have no cycle. Count how many courses each one waits for.
  Take any course whose count is 0, and lower the counts of those that wait for it. Courses on a cycle never
  reach 0. This is Kahn's algorithm.

  **Why the obvious approach fails.** A depth-first search that reports any course that it meets twice is
  wrong, because two paths may lead to one course without a cycle. One that remembers only its current path
  is right, but can take exponential time.

  **Complexity.** O(n + m) time and memory, for n courses and m rules.

  **Follow-up.** If any number of courses can be taken in one term, how many terms are needed?
function: "canFinish(numCourses: int, prerequisites: int[][]) -> bool"
input:
  - {numCourses: 1..2000, m: "0..min(5000, numCourses * (numCourses - 1))"}
  - prerequisites: {graph: [numCourses, m], first: 0, is: [directed, simple]}
samples:
  - args: {numCourses: 4, prerequisites: [[1, 3], [2, 3], [0, 1], [0, 2]]}
    returns: true
    note: One order is 3, 1, 2, 0.
  - {args: {numCourses: 4, prerequisites: [[1, 2], [2, 3], [3, 1]]}, returns: false}
extra:
  - {shape: path, where: {m: 1999..1999}}
  - {shape: cycle, where: {m: 2000..2000}}
  - {shape: random, where: {m: 1500..2500}, count: 3}
