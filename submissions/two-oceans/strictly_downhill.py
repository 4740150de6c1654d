# expect: WA
# mistake: Water does not run between cells of equal height. It may run to any neighbour that is not higher.
class Solution:
    def pacificAtlantic(self, heights):
        m, n = len(heights), len(heights[0])

        def climb(r, c, last, seen):
            if 0 <= r < m and 0 <= c < n and (r, c) not in seen and heights[r][c] > last:
                seen.add((r, c))
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    climb(y, x, heights[r][c], seen)

        pacific, atlantic = set(), set()
        for r in range(m):
            climb(r, 0, -1, pacific)
            climb(r, n - 1, -1, atlantic)
        for c in range(n):
            climb(0, c, -1, pacific)
            climb(m - 1, c, -1, atlantic)
        return [list(cell) for cell in pacific & atlantic]
