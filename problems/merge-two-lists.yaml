title: Two sorted lists into one
difficulty: easy
topic: Linked lists
order: 620
tags: [linked list, two pointers]
statement: |
  `list1` and `list2` are the first nodes of two singly linked lists. In each, no number is less than the
  one before it. Either list may be empty.

  Return the first node of one list that holds all the numbers of both, sorted in the same way. Equal
  numbers are all kept. You may reuse the given nodes.
hints:
  - Where can the least of all the numbers be?
  - Keep taking the lesser of the two first nodes, and attach it to the end of the result.
  - Start the result with a dummy node. When one list runs out, attach all that is left of the other.
editorial: |
  **Idea.** The least remaining number is at the front of one of the two lists. Move that node to the end of
  the result, and repeat. When one list is empty, the other is already sorted and is attached whole. A dummy
  first node saves a special case for the empty result.

  **Why the obvious approach fails.** Collecting all the numbers and sorting them works, but it ignores that
  both lists are sorted, and needs O(n + m) memory. Taking from the lists in turn does not give a sorted
  list.

  **Complexity.** O(n + m) time and O(1) memory.

  **Follow-up.** How would you merge k lists with N nodes in all, in O(N log k) time?
function: "mergeTwoLists(list1: ListNode, list2: ListNode) -> ListNode"
input:
  - {n: 0..50, m: 0..50}
  - list1: {array: n, of: -100..100, is: [sorted]}
  - list2: {array: m, of: -100..100, is: [sorted]}
samples:
  - {args: {list1: [-3, 5, 8], list2: [0, 5]}, returns: [-3, 0, 5, 5, 8]}
  - {args: {list1: [], list2: [7]}, returns: [7]}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30, tests: [{size: 0-3, count: 30}, {size: 2-8, count: 30}]}
  - {name: medium, points: 30, tests: [{size: 8-40, count: 15}]}
  - {name: large, points: 30}
