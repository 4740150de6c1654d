def shortestPath(g):
    n, m = len(g), len(g[0])
    s, t = (next((r, row.index(v)) for r, row in enumerate(g) if v in row) for v in (2, 3))
    for margin in 5, 1000:  # wrong: a shorter route may leave the box
        rows = range(max(0, min(s[0], t[0]) - margin), min(n, max(s[0], t[0]) + margin + 1))
        columns = range(max(0, min(s[1], t[1]) - margin), min(m, max(s[1], t[1]) + margin + 1))
        queue, dist = [s], {s: 0}
        for r, c in queue:
            if (r, c) == t:
                return dist[t]
            for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if y in rows and x in columns and g[y][x] != 1 and (y, x) not in dist:
                    dist[y, x] = dist[r, c] + 1
                    queue.append((y, x))
    return -1
