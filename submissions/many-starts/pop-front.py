# expect: TLE
# Taking the first item of a list moves all the others, and nearly every cell may be a start.
def nearestPair(grid):
    n, m = len(grid), len(grid[0])
    q = [(r, c, 0) for r in range(n) for c in range(m) if grid[r][c] == "S"]
    seen = {(r, c) for r, c, _ in q}
    while q:
        r, c, d = q.pop(0)
        if grid[r][c] == "E":
            return d
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < n and 0 <= b < m and grid[a][b] != "#" and (a, b) not in seen:
                seen.add((a, b))
                q.append((a, b, d + 1))
    return -1
