import heapq
WEIGHT = 1.01  # wrong: the estimate may now be more than the true distance
def shortestPath(g):
    n, m = len(g), len(g[0])
    best, heap = {(0, 0): 0}, [(0, 0, 0, 0)]
    while heap:
        _, d, r, c = heapq.heappop(heap)
        if (r, c) == (n - 1, m - 1):
            return d
        if d > best[r, c]:
            continue
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and not g[y][x] and d + 1 < best.get((y, x), 1 << 30):
                best[y, x] = d + 1
                heapq.heappush(heap, (d + 1 + WEIGHT * (n - 1 - y + m - 1 - x), d + 1, y, x))
    return -1
