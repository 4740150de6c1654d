# expect: WA
# mistake: Each node is compared only with its children, but it must be in order with its whole subtrees.
class Solution:
    def isValidBST(self, root):
        if root is None:
            return True
        if (root.left and root.left.val >= root.val) or (root.right and root.right.val <= root.val):
            return False
        return self.isValidBST(root.left) and self.isValidBST(root.right)
