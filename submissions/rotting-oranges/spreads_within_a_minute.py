# expect: WA
# mistake: An orange passes the rot on, down or to the right, in the same minute in which it became rotten.
class Solution:
    def orangesRotting(self, grid):
        m, n = len(grid), len(grid[0])
        minutes = 0
        while any(1 in row for row in grid):
            changed = False
            for r in range(m):
                for c in range(n):
                    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                        if grid[r][c] == 2 and 0 <= y < m and 0 <= x < n and grid[y][x] == 1:
                            grid[y][x] = 2
                            changed = True
            if not changed:
                return -1
            minutes += 1
        return minutes
