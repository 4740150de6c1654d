class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        cells = [(matrix[r][c], r, c) for r in range(rows) for c in range(columns)]
        longest = [[1] * columns for _ in range(rows)]  # of the climbs that start at each cell

        # Higher cells come first, so a higher neighbour is always finished.
        for height, r, c in sorted(cells, reverse=True):
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and matrix[y][x] > height:
                    longest[r][c] = max(longest[r][c], longest[y][x] + 1)
        return max(map(max, longest))
