# expect: WA
# mistake: You enter a cell in the same minute as the fire does. You must get there strictly earlier.
class Solution:
    def escapeTime(self, grid):
        m, n = len(grid), len(grid[0])
        queue = [(r, c, 0) for who in "SF" for r in range(m) for c in range(n) if grid[r][c] == who]
        for r, c, minute in queue:
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < m and 0 <= x < n and grid[y][x] in ".E":
                    if grid[y][x] == "E":
                        return minute + 1 if grid[r][c] == "S" else -1
                    grid[y][x] = grid[r][c]
                    queue.append((y, x, minute + 1))
        return -1
