"""Prints a square maze in which the ball can stop at the destination. Arguments: the side, and a seed."""

import random
import sys

side = int(sys.argv[1]) if len(sys.argv) > 2 else 10
draw = random.Random(int(sys.argv[-1])).random  # the one method that is the same in every Python
cells = [(r, c) for r in range(side) for c in range(side)]


def stops_from(start, empty):
    """Returns the cells where the ball can stop, by the number of pushes that they need."""
    stops, seen = [start], {start}
    for stop in stops:
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            r, c = stop
            while (r + dr, c + dc) in empty:
                r, c = r + dr, c + dc
            if (r, c) not in seen:
                seen.add((r, c))
                stops.append((r, c))
    return stops


stops = []
while len(stops) < 2 * side:
    start, density = cells[int(draw() * len(cells))], 0.1 + 0.2 * draw()
    empty = {cell for cell in cells if cell == start or draw() > density}
    stops = stops_from(start, empty)

print(side, side)
for r in range(side):
    print(*(0 if (r, c) in empty else 1 for c in range(side)))
print(*start)
print(*stops[-1 - int(draw() * len(stops) / 2)])
