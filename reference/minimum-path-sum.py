from math import inf


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        cost = [inf] * len(grid[0])  # of the cheapest path to each cell of the current row
        cost[0] = 0
        for row in grid:
            for column, toll in enumerate(row):
                from_above = cost[column]
                from_left = cost[column - 1] if column > 0 else inf
                cost[column] = toll + min(from_above, from_left)
        return cost[-1]
