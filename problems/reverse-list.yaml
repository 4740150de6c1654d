title: Turn a list around
difficulty: easy
topic: Linked lists
order: 610
tags: [linked list]
statement: |
  `head` is the first node of a singly linked list, which may be empty. Each node has a number `val` and a
  link `next`.

  Return the first node of a list with the same numbers in the opposite order. You may change the given
  nodes.
hints:
  - No number has to move. Only the links have to change.
  - Walk along the list, and make each node point at the one before it.
  - Save a node's `next` before you change it. The old first node must end up pointing at nothing.
editorial: |
  **Idea.** Keep two lists: the part that is already reversed, and the rest. Move the first node of the rest
  to the front of the reversed part, until no rest is left.

  **Why the obvious approach fails.** If you change a node's link before you save it, the rest of the list
  is lost. Copying the numbers into an array works, and so does recursion, but both need O(n) memory.

  **Complexity.** O(n) time and O(1) memory.

  **Follow-up.** How would you reverse only the nodes between two given positions, in one pass?
function: "reverseList(head: ListNode) -> ListNode"
input:
  - n: 0..5000
  - head: {array: n, of: -5000..5000}
samples:
  - {args: {head: [6, -2, 9, 9]}, returns: [9, 9, -2, 6]}
  - {args: {head: []}, returns: []}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30, tests: [{size: 2-10, count: 30}]}
  - {name: medium, points: 30, tests: [{size: 16-300, count: 10}]}
  - {name: large, points: 30, tests: [{shape: random}, {shape: sorted}, {shape: equal}]}
