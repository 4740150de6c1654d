# expect: WA
# mistake: An island is followed only down and to the right, so a part that lies up or to the left is
#   counted again.
class Solution:
    def numIslands(self, grid):
        def sink(r, c):
            if r < len(grid) and c < len(grid[0]) and grid[r][c] == "1":
                grid[r][c] = "0"
                sink(r + 1, c)
                sink(r, c + 1)

        count = 0
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if grid[r][c] == "1":
                    count += 1
                    sink(r, c)
        return count
