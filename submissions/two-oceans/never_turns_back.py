# expect: WA
# mistake: Water runs only up and left to the Pacific, and only down and right to the Atlantic. It may
#   also wind.
class Solution:
    def pacificAtlantic(self, heights):
        m, n = len(heights), len(heights[0])

        def drains(grid):
            can = [[True] * n for _ in range(m)]
            for r in range(1, m):
                for c in range(1, n):
                    up = can[r - 1][c] and grid[r - 1][c] <= grid[r][c]
                    left = can[r][c - 1] and grid[r][c - 1] <= grid[r][c]
                    can[r][c] = up or left
            return can

        pacific = drains(heights)
        atlantic = drains([row[::-1] for row in heights[::-1]])
        return [[r, c] for r in range(m) for c in range(n) if pacific[r][c] and atlantic[-1 - r][-1 - c]]
