"""Breadth-first search, in which a cell has eight neighbours."""

from collections import deque


class Solution:
    def shortestPath(self, grid: list[list[int]]) -> int:
        n, m = len(grid), len(grid[0])

        distance = [[-1] * m for _ in range(n)]  # -1 until the cell is reached
        distance[0][0] = 0
        queue = deque([(0, 0)])
        while queue:
            row, column = queue.popleft()
            for r in row - 1, row, row + 1:
                for c in column - 1, column, column + 1:  # the cell itself is already reached
                    if 0 <= r < n and 0 <= c < m and distance[r][c] == -1 and grid[r][c] == 0:
                        distance[r][c] = distance[row][column] + 1
                        queue.append((r, c))
        return distance[n - 1][m - 1]
