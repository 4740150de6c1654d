def shortestPath(g, k):
    n, m = len(g), len(g[0])
    queue, seen = [(0, 0, 0, 0)], {(0, 0): [0]}
    for r, c, used, d in queue:
        if (r, c) == (n - 1, m - 1):
            return d
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and (now := used + g[y][x]) <= k:
                earlier = seen.setdefault((y, x), [])
                if (not earlier or now < earlier[-1]) and len(earlier) < 3:  # wrong: there may be k + 1
                    earlier.append(now)
                    queue.append((y, x, now, d + 1))
    return -1
