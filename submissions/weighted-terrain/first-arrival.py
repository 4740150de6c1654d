# expect: WA
# mistake: stops-at-first-arrival
# A plain queue finds the route of fewest moves, which need not be the cheapest.
from collections import deque


def cheapestRoute(grid):
    rows = [list(line) for line in grid]
    queue = deque((r, line.index("S"), 0) for r, line in enumerate(grid) if "S" in line)
    while queue:
        r, c, cost = queue.popleft()
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if y in (-1, len(rows)) or x in (-1, len(rows[0])) or rows[y][x] in "#S":
                continue
            if rows[y][x] == "E":
                return cost + 1
            queue.append((y, x, cost + {":": 2, "~": 5, "^": 9}.get(rows[y][x], 1)))
            rows[y][x] = "#"
    return -1
