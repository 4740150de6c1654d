# expect: AC
class Solution:
    def longestIncreasingPath(self, matrix):
        m, n = len(matrix), len(matrix[0])
        known = [[0] * n for _ in range(m)]

        def climb(r, c):
            if not known[r][c]:
                best = 0
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= y < m and 0 <= x < n and matrix[y][x] > matrix[r][c]:
                        best = max(best, climb(y, x))
                known[r][c] = best + 1
            return known[r][c]

        return max(climb(r, c) for r in range(m) for c in range(n))
