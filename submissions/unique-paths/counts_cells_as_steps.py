# expect: WA
# mistake: The count is that of a grid with one more row and one more column. Crossing m rows takes m -
#   1 steps.
from math import factorial


class Solution:
    def uniquePaths(self, m, n):
        return factorial(m + n) // (factorial(m) * factorial(n))
