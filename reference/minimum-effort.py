from heapq import heappop, heappush


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, columns = len(heights), len(heights[0])
        finished = set()
        heap = [(0, 0, 0)]  # the effort of a hike, and the row and column where it ends
        while True:
            effort, r, c = heappop(heap)
            if (r, c) == (rows - 1, columns - 1):
                return effort
            if (r, c) in finished:
                continue
            finished.add((r, c))
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and (y, x) not in finished:
                    step = abs(heights[y][x] - heights[r][c])
                    heappush(heap, (max(effort, step), y, x))
