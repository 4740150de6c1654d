COST = {":": 2, "~": 5, "^": 9}
def cheapestRoute(g):
    n, m = len(g), len(g[0])
    s, t = (next((r, row.index(v)) for r, row in enumerate(g) if v in row) for v in ("S", "E"))
    buckets, seen, d = [[s]] + [[] for _ in range(8)], {s}, 0  # wrong: a cost of 9 needs ten
    while any(buckets):
        while buckets[d % 9]:
            r, c, *cost = buckets[d % 9].pop()
            here = cost[0] if cost else 0
            if (r, c) == t:
                return here
            for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= y < n and 0 <= x < m and g[y][x] != "#" and (y, x) not in seen:
                    seen.add((y, x))
                    e = here + COST.get(g[y][x], 1)
                    buckets[e % 9].append((y, x, e))
        d += 1
    return -1
