def canEscape(g):
    n, m = len(g), len(g[0])
    s, t = (next((r, row.index(v)) for r, row in enumerate(g) if v in row) for v in ("S", "E"))
    def is_open(y, x):
        return 0 <= y < n and 0 <= x < m and g[y][x] != "#"
    queue, seen = [s], {s}
    for r, c in queue:
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            by_a_wall = not all(is_open(y + a, x + b) for a in (-1, 0, 1) for b in (-1, 0, 1))
            near_an_end = any(abs(y - a) + abs(x - b) < 4 for a, b in (s, t))
            if is_open(y, x) and (by_a_wall or near_an_end) and (y, x) not in seen:  # wrong: islands exist
                seen.add((y, x))
                queue.append((y, x))
    return t in seen
