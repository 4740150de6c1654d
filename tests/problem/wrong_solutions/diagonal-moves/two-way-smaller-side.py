from collections import deque
def shortestPath(g):
    n, m = len(g), len(g[0])
    s, t = (0, 0), (n - 1, m - 1)
    if s == t or g[-1][-1]:
        return -g[-1][-1]
    dist, queues = [{s: 0}, {t: 0}], [deque([s]), deque([t])]
    while all(queues):
        i = len(queues[1]) < len(queues[0])  # wrong: it changes sides in the middle of a level
        r, c = queues[i].popleft()
        for y, x in [(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]:
            if 0 <= y < n and 0 <= x < m and g[y][x] != 1 and (y, x) not in dist[i]:
                dist[i][y, x] = dist[i][r, c] + 1
                if (y, x) in dist[1 - i]:
                    return dist[0][y, x] + dist[1][y, x]
                queues[i].append((y, x))
    return -1
