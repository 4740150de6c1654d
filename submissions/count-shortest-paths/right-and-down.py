# expect: WA
# mistake: right-and-down
def countShortestPaths(grid):
    ways = [0, 1] + [0] * len(grid[0])
    for row in grid:
        for column, wall in enumerate(row, 1):
            ways[column] = 0 if wall else (ways[column] + ways[column - 1]) % 1_000_000_007
    return ways[len(grid[0])]
