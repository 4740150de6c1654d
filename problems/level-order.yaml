title: A tree, level by level
difficulty: medium
topic: Trees
order: 720
tags: [binary tree, BFS]
statement: |
  `root` is the top node of a binary tree. The root alone is the first level, and the children of one
  level's nodes are the next level.

  Return one list for each level, from the top down, with the numbers of its nodes from left to right. For
  an empty tree, return an empty list.
hints:
  - If you have the nodes of one level in order, can you list those of the next?
  - Go through the level from left to right, and take each node's left child before its right one.
  - Repeat until a level is empty. With a single queue, note its length before you start each level.
editorial: |
  **Idea.** This is breadth-first search, one level at a time. Write down the numbers of the current level,
  then replace the level with its nodes' children, in order. Stop when no node is left.

  **Why the obvious approach fails.** A plain queue visits the nodes in the right order, but does not show
  where a level ends. Walking the tree again for each level takes O(n²) time on a deep tree.

  **Complexity.** O(n) time. Besides the result, memory for the widest level.

  **Follow-up.** Can depth-first search give the same result? How would you list only the rightmost node of
  each level?
function: "levelOrder(root: TreeNode) -> int[][]"
input:
  - n: 0..2000
  - root: {binary_tree: n, of: -1000..1000}
samples:
  - {args: {root: [6, 2, 8, null, 0, 7]}, returns: [[6], [2, 8], [0, 7]]}
  - {args: {root: []}, returns: []}
