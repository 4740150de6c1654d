"""Breadth-first search over a cell and the keys in hand, one bit a key."""

from collections import deque

KEYS = {"a": 1, "b": 2, "c": 4, "d": 8}
DOORS = {"A": 1, "B": 2, "C": 4, "D": 8}


class Solution:
    def shortestEscape(self, grid: list[str]) -> int:
        n, m = len(grid), len(grid[0])

        start = next((r, row.index("S"), 0) for r, row in enumerate(grid) if "S" in row)
        distance = {start: 0}
        queue = deque([start])
        while queue:
            row, column, keys = state = queue.popleft()
            if grid[row][column] == "E":
                return distance[state]
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if not (0 <= r < n and 0 <= c < m) or grid[r][c] == "#":
                    continue
                if grid[r][c] in DOORS and not keys & DOORS[grid[r][c]]:
                    continue
                after = (r, c, keys | KEYS.get(grid[r][c], 0))
                if after not in distance:
                    distance[after] = distance[state] + 1
                    queue.append(after)
        return -1
