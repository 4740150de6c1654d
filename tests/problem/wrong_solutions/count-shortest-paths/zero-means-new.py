MOD = 10**9 + 7
def countShortestPaths(g):
    n, m = len(g), len(g[0])
    dist, ways, queue = {(0, 0): 0}, {(0, 0): 1}, [(0, 0)]
    for r, c in queue:
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and not g[y][x]:
                if not ways.get((y, x)):  # wrong: a count may be a multiple of MOD
                    dist[y, x], ways[y, x] = dist[r, c] + 1, 0
                    queue.append((y, x))
                if dist[y, x] == dist[r, c] + 1:
                    ways[y, x] = (ways[y, x] + ways[r, c]) % MOD
    return ways.get((n - 1, m - 1), 0)
