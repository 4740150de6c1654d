from collections import Counter
COST = {":": 2, "~": 5, "^": 9}
def cheapestRoute(g):
    n, m = len(g), len(g[0])
    s, t = (next((r, row.index(v)) for r, row in enumerate(g) if v in row) for v in ("S", "E"))
    best, queue, waiting, visits = {s: 0}, [s], {s}, Counter()
    for r, c in queue:
        waiting.remove((r, c))
        visits[r, c] += 1
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and g[y][x] != "#":
                if (e := best[r, c] + COST.get(g[y][x], 1)) < best.get((y, x), 1 << 30):
                    best[y, x] = e
                    if (y, x) not in waiting and visits[y, x] < 3:  # wrong: a cell may improve more often
                        waiting.add((y, x))
                        queue.append((y, x))
    return best.get(t, -1)
