# expect: WA
# mistake: The count is too small, as when each factor of the binomial coefficient is rounded down
#   before multiplying.
class Solution:
    def uniquePaths(self, m, n):
        paths = 1
        for i in range(1, m):
            paths *= (n - 1 + i) // i
        return paths
