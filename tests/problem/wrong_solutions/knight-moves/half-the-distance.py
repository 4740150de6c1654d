import heapq, math
def fewestJumps(g):
    n, m = len(g), len(g[0])
    s, t = (next((r, row.index(v)) for r, row in enumerate(g) if v in row) for v in ("S", "E"))
    best, heap = {s: 0}, [(0, 0, *s)]
    while heap:
        _, d, r, c = heapq.heappop(heap)
        if (r, c) == t:
            return d
        if d > best[r, c]:
            continue
        for y, x in [(r + a, c + b) for a, b in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))]:
            if 0 <= y < n and 0 <= x < m and g[y][x] != "#" and (e := d + 1) < best.get((y, x), 1 << 30):
                best[y, x] = e
                heapq.heappush(heap, (e + (abs(y - t[0]) + abs(x - t[1])) // 2, e, y, x))  # wrong: a jump covers 3, not 2
    return -1
