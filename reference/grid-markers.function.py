"""Find the start, then search breadth first: the nearest cells leave the queue first."""

from collections import deque

WALL, START, DESTINATION = 1, 2, 3


class Solution:
    def shortestPath(self, grid: list[list[int]]) -> int:
        n, m = len(grid), len(grid[0])
        queue = deque((r, row.index(START), 0) for r, row in enumerate(grid) if START in row)

        seen = [[cell == START for cell in row] for row in grid]
        while queue:
            row, column, moves = queue.popleft()
            if grid[row][column] == DESTINATION:
                return moves
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                # "Not a wall", rather than "is 0": the destination must be entered too.
                if 0 <= r < n and 0 <= c < m and grid[r][c] != WALL and not seen[r][c]:
                    seen[r][c] = True
                    queue.append((r, c, moves + 1))
        return -1
