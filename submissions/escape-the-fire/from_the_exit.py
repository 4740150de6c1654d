# expect: AC
# A fire that can cut off a shortest way can also follow it, so only the race to the exit matters.
class Solution:
    def escapeTime(self, grid):
        left = {(r, c): it for r, row in enumerate(grid) for c, it in enumerate(row) if it != "#"}
        layer, minutes = {cell for cell in left if left[cell] == "E"}, 0
        while layer:
            symbols = {left.pop(cell) for cell in layer}
            if "F" in symbols:
                return -1
            if "S" in symbols:
                return minutes
            near = {it for r, c in layer for it in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]}
            layer, minutes = {cell for cell in near if cell in left}, minutes + 1
        return -1
