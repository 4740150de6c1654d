"""Breadth-first search, one whole level at a time."""


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        nodes = [root] if root else []
        while nodes:
            levels.append([node.val for node in nodes])
            nodes = [child for node in nodes for child in (node.left, node.right) if child]
        return levels
