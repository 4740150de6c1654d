# expect: AC
from heapq import heappop, heappush


class Solution:
    def minPathSum(self, grid):
        m, n = len(grid), len(grid[0])
        heap, seen = [(grid[0][0], 0, 0)], set()
        while True:
            cost, r, c = heappop(heap)
            if (r, c) == (m - 1, n - 1):
                return cost
            for y, x in (r + 1, c), (r, c + 1):
                if y < m and x < n and (y, x) not in seen:
                    seen.add((y, x))
                    heappush(heap, (cost + grid[y][x], y, x))
