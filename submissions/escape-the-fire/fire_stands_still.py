# expect: WA
# mistake: The burning cells are avoided like walls, but the fire never spreads.
class Solution:
    def escapeTime(self, grid):
        m, n = len(grid), len(grid[0])
        queue = [(r, c, 0) for r in range(m) for c in range(n) if grid[r][c] == "S"]
        for r, c, minute in queue:
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < m and 0 <= x < n and grid[y][x] in ".E":
                    if grid[y][x] == "E":
                        return minute + 1
                    grid[y][x] = "S"
                    queue.append((y, x, minute + 1))
        return -1
