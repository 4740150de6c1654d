def shortestPath(g):
    n, m = len(g), len(g[0])
    level, seen, d = [(0, 0)], {(0, 0)}, 0
    while level:
        if (n - 1, m - 1) in level:
            return d
        following = []
        for r, c in sorted(level, key=sum, reverse=True)[:100]:  # wrong: drops the cells that look worst
            for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= y < n and 0 <= x < m and not g[y][x] and (y, x) not in seen:
                    seen.add((y, x))
                    following.append((y, x))
        level, d = following, d + 1
    return -1
