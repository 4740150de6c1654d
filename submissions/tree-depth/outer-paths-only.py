# expect: WA
# mistake: Only the paths that always go left or always go right are measured. The longest path may turn.
class Solution:
    def maxDepth(self, root):
        left, node = 0, root
        while node:
            left, node = left + 1, node.left
        right, node = 0, root
        while node:
            right, node = right + 1, node.right
        return max(left, right)
