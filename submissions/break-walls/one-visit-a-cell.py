# expect: WA
# mistake: visited-ignores-state
# A later visit with more breaks left may be the only one that gets through.
class Solution:
    def shortestPath(self, grid, k):
        n, m = len(grid), len(grid[0])
        seen = {(0, 0)}
        states = [(0, 0, k, 0)]
        for i, j, left, steps in states:
            if (i, j) == (n - 1, m - 1):
                return steps
            for a, b in (i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j):
                if 0 <= a < n and 0 <= b < m and grid[a][b] <= left and (a, b) not in seen:
                    seen.add((a, b))
                    states.append((a, b, left - grid[a][b], steps + 1))
        return -1
