# expect: AC
# Just the function. It walls up each cell that it has reached.
from collections import deque


class Solution:
    def shortestPath(self, grid: list[list[int]]) -> int:
        last_row, last_column = len(grid) - 1, len(grid[0]) - 1
        grid[0][0] = 1
        queue = deque([(0, 0, 0)])
        while queue:
            y, x, moves = queue.popleft()
            if y == last_row and x == last_column:
                return moves
            for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
                if 0 <= y + dy <= last_row and 0 <= x + dx <= last_column and not grid[y + dy][x + dx]:
                    grid[y + dy][x + dx] = 1
                    queue.append((y + dy, x + dx, moves + 1))
        return -1
