def visitOrder(g):
    n, m = len(g), len(g[0])
    s, t = (next((r, row.index(v)) for r, row in enumerate(g) if v in row) for v in ("S", "E"))
    stack, order, seen, pushes = [s], [], set(), {}
    while stack:
        r, c = cell = stack.pop()
        if cell in seen:
            continue
        seen.add(cell)
        order.append([r, c])
        if cell == t:
            break
        for y, x in reversed(((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c))):
            if 0 <= y < n and 0 <= x < m and g[y][x] != "#" and pushes.get((y, x), 0) < 3:  # wrong: it has four neighbours
                pushes[y, x] = pushes.get((y, x), 0) + 1
                stack.append((y, x))
    return order
