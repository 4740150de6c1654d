# expect: WA
# mistake: A path may start anywhere in the first row or column, as if the places outside the grid cost
#   nothing.
class Solution:
    def minPathSum(self, grid):
        m, n = len(grid), len(grid[0])
        cost = [[0] * (n + 1) for _ in range(m + 1)]
        for r in range(m):
            for c in range(n):
                cost[r + 1][c + 1] = grid[r][c] + min(cost[r][c + 1], cost[r + 1][c])
        return cost[m][n]
