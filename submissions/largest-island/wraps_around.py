# expect: WA
# mistake: Land on one edge of the map is joined to land on the opposite edge, as happens when an index
#   is negative.
class Solution:
    def maxAreaOfIsland(self, grid):
        m, n = len(grid), len(grid[0])

        def area(r, c):
            try:
                if grid[r][c] == 0:
                    return 0
            except IndexError:
                return 0
            grid[r][c] = 0
            return 1 + area(r + 1, c) + area(r - 1, c) + area(r, c + 1) + area(r, c - 1)

        return max(area(r, c) for r in range(m) for c in range(n))
