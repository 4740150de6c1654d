"""Breadth-first search that notes where each cell was reached from, then follows the notes back."""

from collections import deque


class Solution:
    def shortestRoute(
        self, n: int, m: int, source: list[int], destination: list[int], walls: list[list[int]]
    ) -> list[list[int]]:
        (r1, c1), (r2, c2) = source, destination
        free = [[True] * m for _ in range(n)]
        for r, c in walls:
            free[r][c] = False

        came_from = [[None] * m for _ in range(n)]
        free[r1][c1] = False
        queue = deque([(r1, c1)])
        while queue and queue[0] != (r2, c2):
            row, column = cell = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < m and free[r][c]:
                    free[r][c] = False
                    came_from[r][c] = cell
                    queue.append((r, c))
        if not queue:
            return []

        route = []
        cell = (r2, c2)
        while cell:
            r, c = cell
            route.append([r, c])
            cell = came_from[r][c]
        return route[::-1]
