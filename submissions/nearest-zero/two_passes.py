# expect: AC
class Solution:
    def updateMatrix(self, mat):
        m, n = len(mat), len(mat[0])
        best = [[cell * (m + n) for cell in row] for row in mat]
        for _ in range(2):
            for r in range(m):
                for c in range(n):
                    if r > 0:
                        best[r][c] = min(best[r][c], best[r - 1][c] + 1)
                    if c > 0:
                        best[r][c] = min(best[r][c], best[r][c - 1] + 1)
            best = [row[::-1] for row in best[::-1]]
        return best
