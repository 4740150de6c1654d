# expect: WA
# mistake: first-path
def shortestRoute(n, m, source, destination, walls):
    closed = set(map(tuple, walls))
    route = [tuple(source)]
    while route and list(route[-1]) != destination:
        closed.add(route[-1])
        r, c = route[-1]
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and (y, x) not in closed:
                route.append((y, x))
                break
        else:
            route.pop()
    return route
