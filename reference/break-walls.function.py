"""Breadth-first search over a cell and the breaks left on reaching it."""

from collections import deque


class Solution:
    def shortestPath(self, grid: list[list[int]], k: int) -> int:
        n, m = len(grid), len(grid[0])

        # A later arrival at a cell is worth keeping only if it has more breaks left than all before it.
        most_left = [[-1] * m for _ in range(n)]
        most_left[0][0] = k
        queue = deque([(0, 0, k, 0)])
        while queue:
            row, column, left, moves = queue.popleft()
            if (row, column) == (n - 1, m - 1):
                return moves
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < m and left - grid[r][c] > most_left[r][c]:  # a wall uses one
                    most_left[r][c] = left - grid[r][c]
                    queue.append((r, c, most_left[r][c], moves + 1))
        return -1
