# expect: AC
class Solution:
    def rotate(self, matrix):
        n = len(matrix)
        for r in range(n // 2):
            for c in range((n + 1) // 2):
                y, x, carried = r, c, matrix[r][c]
                for _ in range(4):
                    y, x = x, n - 1 - y
                    matrix[y][x], carried = carried, matrix[y][x]
