# expect: WA
# mistake: When a single row or column is left, some of its cells are read again on the way back.
class Solution:
    def spiralOrder(self, matrix):
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        order = []
        while top <= bottom and left <= right:
            order += [matrix[top][c] for c in range(left, right + 1)]
            top += 1
            order += [matrix[r][right] for r in range(top, bottom + 1)]
            right -= 1
            order += [matrix[bottom][c] for c in range(right, left - 1, -1)]
            bottom -= 1
            order += [matrix[r][left] for r in range(bottom, top - 1, -1)]
            left += 1
        return order
