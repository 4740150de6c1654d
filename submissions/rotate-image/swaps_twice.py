# expect: WA
# mistake: The picture is only mirrored from left to right, as when rows and columns are swapped twice
#   or not at all.
class Solution:
    def rotate(self, matrix):
        for r in range(len(matrix)):
            for c in range(len(matrix)):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        for row in matrix:
            row.reverse()
