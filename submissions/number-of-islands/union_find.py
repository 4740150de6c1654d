# expect: AC
class Solution:
    def numIslands(self, grid):
        m, n = len(grid), len(grid[0])
        parent = list(range(m * n))

        def root(cell):
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        land = [(r, c) for r in range(m) for c in range(n) if grid[r][c] == "1"]
        for r, c in land:
            for y, x in (r - 1, c), (r, c - 1):
                if y >= 0 and x >= 0 and grid[y][x] == "1":
                    parent[root(r * n + c)] = root(y * n + x)
        return len({root(r * n + c) for r, c in land})
