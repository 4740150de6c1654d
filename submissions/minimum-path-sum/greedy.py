# expect: WA
# mistake: The path always steps to the cheaper of the next two cells, which can cost more later.
class Solution:
    def minPathSum(self, grid):
        m, n = len(grid), len(grid[0])
        r = c = 0
        total = grid[0][0]
        while (r, c) != (m - 1, n - 1):
            if c == n - 1 or (r < m - 1 and grid[r + 1][c] <= grid[r][c + 1]):
                r += 1
            else:
                c += 1
            total += grid[r][c]
        return total
