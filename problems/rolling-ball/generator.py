"""Prints a square maze in which the fewest pushes are not the shortest way. Arguments: side, seed."""

import random
import sys
from heapq import heappop, heappush

side = int(sys.argv[1]) if len(sys.argv) > 2 else 7
draw = random.Random(int(sys.argv[-1])).random  # the one method that is the same in every Python
cells = [(r, c) for r in range(side) for c in range(side)]


def distances(start, empty, push_cost):
    """Returns the distance rolled to each stop, on the way that is cheapest if a push costs this much."""
    found, heap = {}, [(0, 0, start)]
    while heap:
        cost, distance, stop = heappop(heap)
        if stop in found:
            continue
        found[stop] = distance
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            (r, c), rolled = stop, 0
            while (r + dr, c + dc) in empty:
                r, c, rolled = r + dr, c + dc, rolled + 1
            heappush(heap, (cost + push_cost + rolled, distance + rolled, (r, c)))
    return found


destinations = []
while not destinations:
    start, density = cells[int(draw() * len(cells))], 0.1 + 0.2 * draw()
    empty = {cell for cell in cells if cell == start or draw() > density}
    shortest, by_fewest_pushes = distances(start, empty, 0), distances(start, empty, side**3)
    destinations = [stop for stop in shortest if shortest[stop] < by_fewest_pushes[stop]]

print(side, side)
for r in range(side):
    print(*(0 if (r, c) in empty else 1 for c in range(side)))
print(*start)
print(*destinations[int(draw() * len(destinations))])
