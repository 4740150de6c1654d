# expect: WA
# mistake: A crate with no oranges at all gives -1. Nothing in it is fresh, so the answer is 0.
class Solution:
    def orangesRotting(self, grid):
        m, n = len(grid), len(grid[0])
        layer = [(r, c) for r in range(m) for c in range(n) if grid[r][c] == 2]
        minutes = -1
        while layer:
            minutes += 1
            following = []
            for r, c in layer:
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= y < m and 0 <= x < n and grid[y][x] == 1:
                        grid[y][x] = 2
                        following.append((y, x))
            layer = following
        return -1 if any(1 in row for row in grid) else minutes
