from itertools import pairwise, permutations
def shortestTour(g):
    n, m = len(g), len(g[0])
    s, t = (next((r, row.index(v)) for r, row in enumerate(g) if v in row) for v in ("S", "E"))
    points = [(r, c) for r in range(n) for c in range(m) if g[r][c] == "*"]
    def search(start):
        queue, dist = [start], {start: 0}
        for r, c in queue:
            for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= y < n and 0 <= x < m and g[y][x] != "#" and (y, x) not in dist:
                    dist[y, x] = dist[r, c] + 1
                    queue.append((y, x))
        return dist
    dist = {point: search(point) for point in [s, *points]}
    length = lambda order: sum(dist[a].get(b, 1e9) for a, b in pairwise([s, *order, t]))
    order = sorted(points, key=lambda point: dist[s].get(point, 0))
    while True:  # wrong: an order that no reversal improves need not be the best
        turned = (order[:i] + order[i:j][::-1] + order[j:] for j in range(len(order) + 1) for i in range(j))
        better = min(turned, key=length, default=order)
        if length(better) >= length(order):
            break
        order = better
    best = length(order)
    return best if best < 1e9 else -1
