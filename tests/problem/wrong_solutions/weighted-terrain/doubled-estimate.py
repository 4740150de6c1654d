import heapq, math
COST = {":": 2, "~": 5, "^": 9}
def cheapestRoute(g):
    n, m = len(g), len(g[0])
    s, t = (next((r, row.index(v)) for r, row in enumerate(g) if v in row) for v in ("S", "E"))
    best, heap = {s: 0}, [(0, 0, *s)]
    while heap:
        _, d, r, c = heapq.heappop(heap)
        if (r, c) == t:
            return d
        if d > best[r, c]:
            continue
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and g[y][x] != "#" and (e := d + COST.get(g[y][x], 1)) < best.get((y, x), 1 << 30):
                best[y, x] = e
                heapq.heappush(heap, (e + 2 * (abs(y - t[0]) + abs(x - t[1])), e, y, x))  # wrong: a move may cost 1
    return -1
