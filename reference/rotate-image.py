class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        # Mirror the picture in its main diagonal, and then from left to right.
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        for row in matrix:
            row.reverse()
