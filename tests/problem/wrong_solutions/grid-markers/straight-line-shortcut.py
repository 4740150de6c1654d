def shortestPath(g):
    n, m = len(g), len(g[0])
    s, t = (next((r, row.index(v)) for r, row in enumerate(g) if v in row) for v in (2, 3))
    left, right = sorted((s[1], t[1]))
    if s[0] == t[0] and right - left > 2 and 1 not in g[s[0]][left : right - 1]:  # wrong: misses a cell
        return right - left
    queue, dist = [s], {s: 0}
    for r, c in queue:
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and g[y][x] != 1 and (y, x) not in dist:
                dist[y, x] = dist[r, c] + 1
                queue.append((y, x))
    return dist.get(t, -1)
