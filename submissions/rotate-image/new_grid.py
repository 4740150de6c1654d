# expect: WA
# mistake: The grid that was passed in is left as it was. Giving its name to a new grid does not change it.
class Solution:
    def rotate(self, matrix):
        matrix = [[row[c] for row in matrix[::-1]] for c in range(len(matrix))]
