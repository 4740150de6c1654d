"""Depth-first search with its own stack, which always holds the path from the start to the rat."""


class Solution:
    def findPath(self, maze: list[list[int]]) -> list[list[int]]:
        n = len(maze)
        # A cell is free while it is open and the rat has never been there.
        free = [[cell == 1 for cell in row] for row in maze]

        path = [(0, 0)] if free[0][0] else []
        while path and path[-1] != (n - 1, n - 1):
            row, column = path[-1]
            free[row][column] = False
            for r, c in (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1):
                if 0 <= r < n and 0 <= c < n and free[r][c]:
                    path.append((r, c))
                    break
            else:
                path.pop()  # a dead end. It does not become free again: that would take exponential time

        if not path:
            return []
        marks = [[0] * n for _ in range(n)]
        for r, c in path:
            marks[r][c] = 1
        return marks
