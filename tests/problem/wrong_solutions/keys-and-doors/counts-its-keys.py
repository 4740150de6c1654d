def shortestEscape(g):
    n, m = len(g), len(g[0])
    s, t = (next((r, row.index(v)) for r, row in enumerate(g) if v in row) for v in ("S", "E"))
    queue, seen = [(*s, 0, 0)], set()
    for r, c, held, d in queue:
        if (r, c) == t:
            return d
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if not (0 <= y < n and 0 <= x < m) or (tile := g[y][x]) == "#":
                continue
            if tile in "ABCD" and not held >> "ABCD".index(tile) & 1:
                continue
            now = held | 1 << "abcd".index(tile) if tile in "abcd" else held
            if (state := (y, x, now.bit_count())) not in seen:  # wrong: which keys matters
                seen.add(state)
                queue.append((y, x, now, d + 1))
    return -1
