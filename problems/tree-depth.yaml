title: How deep is the tree?
difficulty: easy
topic: Trees
order: 710
tags: [binary tree, recursion, DFS]
statement: |
  `root` is the top node of a binary tree. Each node has a number `val`, and may have a `left` and a `right`
  child.

  Return the number of nodes on the longest path that starts at the root and only goes down. For an empty
  tree, return 0.
hints:
  - Each child of the root is the root of a smaller tree.
  - If you knew the depths of both of those trees, what would the whole tree's depth be?
  - An empty tree has depth 0. Any other has one more than its deeper subtree.
editorial: |
  **Idea.** The longest path goes from the root into one of its two subtrees, and is the longest path there.
  So the depth is one more than the greater of their depths, and an empty tree has depth 0.

  **Why the obvious approach fails.** Following only left children, or only right ones, misses a path that
  turns. Calling the function once to compare the subtrees and again for the result takes exponential time
  on a deep tree.

  **Complexity.** O(n) time, and O(h) memory for the recursion in a tree of depth h.

  **Follow-up.** How would you do it without recursion? What changes if you want the depth of the nearest
  leaf?
function: "maxDepth(root: TreeNode) -> int"
input:
  - n: 0..10000
  - root: {binary_tree: n, of: -100..100}
samples:
  - {args: {root: [5, 8, 1, null, 4, null, null, 2]}, returns: 4, note: "The path is 5, 8, 4, 2."}
  - {args: {root: []}, returns: 0}
