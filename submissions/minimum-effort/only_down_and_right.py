# expect: WA
# mistake: Only hikes that go down and to the right are tried. The gentlest one may also go up or left.
class Solution:
    def minimumEffortPath(self, heights):
        best = {}
        for r, row in enumerate(heights):
            for c, height in enumerate(row):
                before = [(y, x) for y, x in [(r - 1, c), (r, c - 1)] if (y, x) in best]
                best[r, c] = min((max(best[y, x], abs(height - heights[y][x])) for y, x in before), default=0)
        return best[len(heights) - 1, len(heights[0]) - 1]
