# expect: AC
class Solution:
    def orangesRotting(self, grid):
        m, n = len(grid), len(grid[0])
        never = m * n
        time = {(r, c): never for r in range(m) for c in range(n) if grid[r][c]}

        def spoil(r, c, minute):
            if minute < time.get((r, c), 0):
                time[r, c] = minute
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    spoil(y, x, minute + 1)

        for r, c in time:
            if grid[r][c] == 2:
                spoil(r, c, 0)
        last = max(time.values(), default=0)
        return -1 if last == never else last
