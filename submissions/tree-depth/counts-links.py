# expect: WA
# mistake: The links on the longest path are counted, not its nodes, so the result is one too small.
class Solution:
    def maxDepth(self, root):
        if root is None or (root.left is None and root.right is None):
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
