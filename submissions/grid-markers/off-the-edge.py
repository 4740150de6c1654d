# expect: RE
# Its bounds check says <= where it needs <.
def shortestPath(grid):
    n, m = len(grid), len(grid[0])
    frontier = {(r, c) for r in range(n) for c in range(m) if grid[r][c] == 2}
    distance = 0
    while frontier:
        distance += 1
        around = {(r + a, c + b) for r, c in frontier for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        frontier = {(r, c) for r, c in around if 0 <= r <= n and 0 <= c <= m and grid[r][c] in (0, 3)}
        for r, c in frontier:
            if grid[r][c] == 3:
                return distance
            grid[r][c] = 1
    return -1
