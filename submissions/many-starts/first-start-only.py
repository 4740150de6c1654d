# expect: WA
# mistake: first-start-only
def nearestPair(grid):
    row = next(r for r, line in enumerate(grid) if "S" in line)
    start = row, grid[row].index("S")
    known, line_up = {start: 0}, [start]
    for r, c in line_up:
        if grid[r][c] == "E":
            return known[r, c]
        for y, x in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
            if 0 <= y < len(grid) and 0 <= x < len(grid[y]) and grid[y][x] != "#" and (y, x) not in known:
                known[y, x] = known[r, c] + 1
                line_up.append((y, x))
    return -1
