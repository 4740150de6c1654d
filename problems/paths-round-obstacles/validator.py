"""Checks that no count of paths passes the limit, counted from the first cell or from the last."""

import sys

MAX_PATHS = 2_000_000_000

grid = [line.split() for line in sys.stdin.read().splitlines()[1:]]
for rows in grid, [row[::-1] for row in grid[::-1]]:
    paths = [0, 1] + [0] * (len(rows[0]) - 1)
    for row in rows:
        for column, cell in enumerate(row, 1):
            paths[column] = 0 if cell == "1" else paths[column] + paths[column - 1]
        if max(paths) > MAX_PATHS:
            sys.exit(f"More than {MAX_PATHS:,} paths lead to or from one cell.")
