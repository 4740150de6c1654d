def shortestPath(g):
    n, m = len(g), len(g[0])
    queue, seen = [(0, 0, 0)], {"00"}
    for r, c, d in queue:
        if (r, c) == (n - 1, m - 1):
            return d
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and not g[y][x] and f"{y}{x}" not in seen:  # wrong: (1, 11) is (11, 1)
                seen.add(f"{y}{x}")
                queue.append((y, x, d + 1))
    return -1
