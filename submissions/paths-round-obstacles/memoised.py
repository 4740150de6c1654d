# expect: AC
from functools import cache


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid):
        m, n = len(obstacleGrid), len(obstacleGrid[0])

        @cache
        def paths_from(r, c):
            if r == m or c == n or obstacleGrid[r][c]:
                return 0
            return 1 if (r, c) == (m - 1, n - 1) else paths_from(r + 1, c) + paths_from(r, c + 1)

        return paths_from(0, 0)
