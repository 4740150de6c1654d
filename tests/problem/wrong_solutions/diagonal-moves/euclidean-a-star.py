import heapq, math
def shortestPath(g):
    n, m = len(g), len(g[0])
    s, t = (0, 0), (n - 1, m - 1)
    best, heap = {s: 0}, [(0, 0, *s)]
    while heap:
        _, d, r, c = heapq.heappop(heap)
        if (r, c) == t:
            return d
        if d > best[r, c]:
            continue
        for y, x in [(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]:
            if 0 <= y < n and 0 <= x < m and g[y][x] != 1 and (e := d + 1) < best.get((y, x), 1 << 30):
                best[y, x] = e
                heapq.heappush(heap, (e + math.dist((y, x), t), e, y, x))  # wrong: a diagonal move costs 1
    return -1
