class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n  # to each cell of the current row
        for _ in range(m - 1):
            for column in range(1, n):
                paths[column] += paths[column - 1]  # from above, plus from the left
        return paths[-1]
