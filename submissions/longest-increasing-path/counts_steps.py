# expect: WA
# mistake: The result is one too small. It counts the steps of the climb, and not its cells.
class Solution:
    def longestIncreasingPath(self, matrix):
        m, n = len(matrix), len(matrix[0])
        best = [[0] * n for _ in range(m)]
        for height, r, c in sorted((matrix[r][c], r, c) for r in range(m) for c in range(n)):
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < m and 0 <= x < n and matrix[y][x] < height:
                    best[r][c] = max(best[r][c], best[y][x] + 1)
        return max(map(max, best))
