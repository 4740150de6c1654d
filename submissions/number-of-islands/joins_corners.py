# expect: WA
# mistake: Land cells that touch only at a corner are counted as one island.
class Solution:
    def numIslands(self, grid):
        def sink(r, c):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1":
                grid[r][c] = "0"
                for dr in -1, 0, 1:
                    for dc in -1, 0, 1:
                        sink(r + dr, c + dc)

        count = 0
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if grid[r][c] == "1":
                    count += 1
                    sink(r, c)
        return count
