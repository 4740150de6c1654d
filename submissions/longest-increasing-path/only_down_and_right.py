# expect: WA
# mistake: Only climbs that go down and to the right are found. A climb may go in all four directions.
class Solution:
    def longestIncreasingPath(self, matrix):
        m, n = len(matrix), len(matrix[0])
        best = [[1] * n for _ in range(m)]
        for r in range(m):
            for c in range(n):
                for y, x in (r - 1, c), (r, c - 1):
                    if y >= 0 and x >= 0 and matrix[y][x] < matrix[r][c]:
                        best[r][c] = max(best[r][c], best[y][x] + 1)
        return max(map(max, best))
