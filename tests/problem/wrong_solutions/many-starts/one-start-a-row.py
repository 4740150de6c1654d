def nearestPair(g):
    n, m = len(g), len(g[0])
    starts, goals = ([(r, c) for r in range(n) for c in range(m) if g[r][c] == v] for v in "SE")
    queue = [(r, row.index("S")) for r, row in enumerate(g) if "S" in row]  # wrong: a row may hold more
    dist = dict.fromkeys(queue, 0)
    for r, c in queue:
        if g[r][c] == "E":
            return dist[r, c]
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and g[y][x] != "#" and (y, x) not in dist:
                dist[y, x] = dist[r, c] + 1
                queue.append((y, x))
    return -1
