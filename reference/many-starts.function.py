"""One breadth-first search from all the starts at once. The first goal that it meets is the nearest."""

from collections import deque


class Solution:
    def nearestPair(self, grid: list[str]) -> int:
        n, m = len(grid), len(grid[0])
        grid = [list(row) for row in grid]

        queue = deque((r, c, 0) for r in range(n) for c in range(m) if grid[r][c] == "S")
        while queue:
            row, column, moves = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < m:
                    if grid[r][c] == "E":
                        return moves + 1
                    if grid[r][c] == ".":
                        grid[r][c] = "#"  # so that it joins the queue only once
                        queue.append((r, c, moves + 1))
        return -1
