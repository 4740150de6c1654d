from heapq import heappop, heappush


class Solution:
    def shortestDistance(self, maze: list[list[int]], start: list[int], destination: list[int]) -> int:
        def is_empty(r: int, c: int) -> bool:
            return 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0

        finished = set()
        heap = [(0, start[0], start[1])]  # a distance, and the row and column where the ball has stopped
        while heap:
            distance, r, c = heappop(heap)
            if [r, c] == destination:
                return distance
            if (r, c) in finished:
                continue
            finished.add((r, c))
            for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
                y, x, rolled = r, c, 0
                while is_empty(y + dr, x + dc):
                    y, x, rolled = y + dr, x + dc, rolled + 1
                heappush(heap, (distance + rolled, y, x))
        return -1
