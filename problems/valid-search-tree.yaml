title: Is it a search tree?
difficulty: medium
topic: Trees
order: 730
tags: [binary tree, binary search tree, DFS]
statement: |
  `root` is the top node of a binary tree. Return whether it is a search tree.

  In a search tree, each node's number is strictly greater than every number in its left subtree, and
  strictly less than every number in its right subtree. So no number occurs twice.
hints:
  - A node can be in order with its parent, and still be out of order with a node further up.
  - All the nodes above a node together allow it one range of numbers.
  - Pass a lower and an upper bound down the tree. Start with bounds that no 32-bit integer can equal.
editorial: |
  **Idea.** Pass down the open range in which a subtree's numbers must lie. Going left, the node's number
  becomes the upper bound; going right, it becomes the lower bound. The tree is a search tree if every node
  is inside its range.

  **Why the obvious approach fails.** Comparing each node only with its children misses a node that is out
  of order with a more distant ancestor. Starting with the least and greatest 32-bit integers as bounds
  rejects a tree that holds those numbers.

  **Complexity.** O(n) time, and O(h) memory for the recursion in a tree of depth h.

  **Follow-up.** What is special about the in-order walk of a search tree? Can you use that to find two
  swapped nodes?
function: "isValidBST(root: TreeNode) -> bool"
input:
  - n: 1..10000
  - root: {binary_tree: n, of: -2147483648..2147483647}
samples:
  - {args: {root: [6, 2, 9, null, 4]}, returns: true}
  - {args: {root: [6, 2, 9, null, 7]}, returns: false, note: The 7 is in the left subtree of the 6.}
  - {args: {root: [3, null, 3]}, returns: false}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - {name: medium, points: 30, tests: [{size: 16-50, count: 30}, {size: 20-150, shape: nearly-search, count: 10}]}
  - name: large # no path of 10,000 nodes, so that searching each subtree again passes, as it does on the sites
    points: 30
    tests:
      - {shape: search, values: any, count: 2}
      - {shape: nearly-search, values: any, count: 3}
      - {size: "1000", shape: path, values: any, count: 4}
      - {args: {root: [0, -2147483648, 2147483647]}}
      - {args: {root: [-2147483648, -2147483648]}}
      - {args: {root: [-2147483648, null, -2147483648]}}
      - {args: {root: [2147483647, null, 2147483647]}}
      - {args: {root: [2147483647, 2147483647]}}
      - {args: {root: [20, 10, 30, 5, 12, 25, 35, null, null, null, 21]}}
      - {args: {root: [20, 10, 30, 5, 12, 25, 35, null, null, null, null, 19]}}
