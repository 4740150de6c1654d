# expect: AC
class Solution:
    def isValidBST(self, root):
        stack, previous = [], None
        while root or stack:
            while root:
                stack.append(root)
                root = root.left
            node = stack.pop()
            if previous is not None and node.val <= previous:
                return False
            previous, root = node.val, node.right
        return True
