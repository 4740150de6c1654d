"""Dijkstra's algorithm: always go on from the cheapest cell that is reached but not yet explored."""

from heapq import heappop, heappush

COSTS = {".": 1, "E": 1, ":": 2, "~": 5, "^": 9}


class Solution:
    def cheapestRoute(self, grid: list[str]) -> int:
        n, m = len(grid), len(grid[0])

        heap = [(0, r, row.index("S")) for r, row in enumerate(grid) if "S" in row]
        seen = [[cell not in COSTS for cell in row] for row in grid]  # the start and the walls
        while heap:
            cost, row, column = heappop(heap)
            if grid[row][column] == "E":
                return cost
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                # A cell costs the same from every side, so the first neighbour to reach it is the best one.
                if 0 <= r < n and 0 <= c < m and not seen[r][c]:
                    seen[r][c] = True
                    heappush(heap, (cost + COSTS[grid[r][c]], r, c))
        return -1
