"""Breadth-first search: cells leave the queue in order of their distance from the start."""

from collections import deque


class Solution:
    def shortestPath(self, grid: list[list[int]]) -> int:
        n, m = len(grid), len(grid[0])

        distance = [[-1] * m for _ in range(n)]  # -1 until the cell is reached
        distance[0][0] = 0
        queue = deque([(0, 0)])
        while queue:
            row, column = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < m and grid[r][c] == 0 and distance[r][c] == -1:
                    distance[r][c] = distance[row][column] + 1
                    queue.append((r, c))
        return distance[n - 1][m - 1]
