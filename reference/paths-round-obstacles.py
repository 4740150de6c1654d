class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [0] * len(obstacleGrid[0])  # to each cell of the current row
        paths[0] = 1
        for row in obstacleGrid:
            for column, cell in enumerate(row):
                if cell == 1:
                    paths[column] = 0
                elif column > 0:
                    paths[column] += paths[column - 1]  # from above, plus from the left
        return paths[-1]
