# expect: WA
# mistake: A cell keeps the effort with which it was first reached, even if another neighbour offers a
#   gentler step.
from heapq import heappop, heappush


class Solution:
    def minimumEffortPath(self, heights):
        m, n = len(heights), len(heights[0])
        heap, seen = [(0, 0, 0)], {(0, 0)}
        while True:
            effort, r, c = heappop(heap)
            if (r, c) == (m - 1, n - 1):
                return effort
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < m and 0 <= x < n and (y, x) not in seen:
                    seen.add((y, x))
                    heappush(heap, (max(effort, abs(heights[y][x] - heights[r][c])), y, x))
