# expect: WA
# mistake: The result ends with an empty level, below the last nodes of the tree.
class Solution:
    def levelOrder(self, root):
        levels, nodes = [], [root]
        while nodes:
            levels.append([node.val for node in nodes if node])
            nodes = [child for node in nodes if node for child in (node.left, node.right)]
        return levels
