# expect: AC
class Solution:
    def spiralOrder(self, matrix):
        order = []
        while matrix and matrix[0]:
            order += matrix[0]
            matrix = [[row[c] for row in matrix[1:]] for c in reversed(range(len(matrix[0])))]
        return order
