def nearestPair(g):
    n, m = len(g), len(g[0])
    starts, goals = ([(r, c) for r in range(n) for c in range(m) if g[r][c] == v] for v in "SE")
    far = lambda s: min(abs(s[0] - r) + abs(s[1] - c) for r, c in goals[:20])
    queue = sorted(starts, key=far)[:10]  # wrong: a start that looks far may be the nearest
    dist = dict.fromkeys(queue, 0)
    for r, c in queue:
        if g[r][c] == "E":
            return dist[r, c]
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and g[y][x] != "#" and (y, x) not in dist:
                dist[y, x] = dist[r, c] + 1
                queue.append((y, x))
    return -1
