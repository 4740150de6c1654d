# expect: WA
# mistake: Paths are counted even if the first cell holds an obstacle.
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid):
        m, n = len(obstacleGrid), len(obstacleGrid[0])
        paths = [[0] * (n + 1) for _ in range(m + 1)]
        for r in range(m):
            for c in range(n):
                if r == c == 0:
                    paths[1][1] = 1
                elif obstacleGrid[r][c] == 0:
                    paths[r + 1][c + 1] = paths[r][c + 1] + paths[r + 1][c]
        return paths[m][n]
