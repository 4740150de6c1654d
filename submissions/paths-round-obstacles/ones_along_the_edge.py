# expect: WA
# mistake: A free cell in the first row or column counts as reachable, even if an obstacle comes before it.
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid):
        paths = [[1 - cell for cell in row] for row in obstacleGrid]
        for r in range(1, len(paths)):
            for c in range(1, len(paths[0])):
                if obstacleGrid[r][c] == 0:
                    paths[r][c] = paths[r - 1][c] + paths[r][c - 1]
        return paths[-1][-1]
