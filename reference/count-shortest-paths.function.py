"""Breadth-first search in which each cell hands its count on to the neighbours one move further out."""

from collections import deque

MODULUS = 1_000_000_007


class Solution:
    def countShortestPaths(self, grid: list[list[int]]) -> int:
        n, m = len(grid), len(grid[0])

        distance = [[None] * m for _ in range(n)]
        ways = [[0] * m for _ in range(n)]
        distance[0][0], ways[0][0] = 0, 1
        queue = deque([(0, 0)])
        while queue:
            row, column = queue.popleft()  # all nearer cells have left the queue, so its count is complete
            further = distance[row][column] + 1
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < m and grid[r][c] == 0:
                    if distance[r][c] is None:
                        distance[r][c] = further
                        queue.append((r, c))
                    if distance[r][c] == further:
                        ways[r][c] = (ways[r][c] + ways[row][column]) % MODULUS
        return ways[n - 1][m - 1]
