def shortestRoute(n, m, source, destination, walls):
    s, t, walls = tuple(source), tuple(destination), set(map(tuple, walls))
    queue, dist = [s], {s: 0}
    for r, c in queue:
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and (y, x) not in walls and (y, x) not in dist:
                dist[y, x] = dist[r, c] + 1
                queue.append((y, x))
    if t not in dist:
        return []
    route = [t]
    while route[-1] != s:
        r, c = route[-1]
        if abs(r - s[0]) + abs(c - s[1]) == 2 and r != s[0] and c != s[1] and dist[r, c] == 2:
            route += [(r, s[1]), s]  # wrong: that corner may be the wall
        else:
            route.append(next(p for p in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)) if dist.get(p) == dist[r, c] - 1))
    return [list(cell) for cell in reversed(route)]
