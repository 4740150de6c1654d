"""Depth-first search with its own stack, in exactly the order that recursion would take."""


class Solution:
    def visitOrder(self, maze: list[str]) -> list[list[int]]:
        n, m = len(maze), len(maze[0])
        maze = [list(row) for row in maze]

        order = []
        stack = [(r, row.index("S")) for r, row in enumerate(maze) if "S" in row]
        while stack:
            r, c = stack.pop()
            if not (0 <= r < n and 0 <= c < m) or maze[r][c] == "#":
                continue
            order.append([r, c])
            if maze[r][c] == "E":
                return order
            maze[r][c] = "#"  # marked when it is entered, not when it is pushed
            # Up, left, down, right: the last one pushed is the first one tried.
            stack += (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)
        return order
