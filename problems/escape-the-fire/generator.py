"""Prints a square plan in which the fire reaches the exit just after you, or with you.

Arguments: `scattered` or `winding`, the side, and a seed.
"""

import random
import sys

layout, side = (sys.argv[1], int(sys.argv[2])) if len(sys.argv) > 2 else ("scattered", 6)
draw = random.Random(int(sys.argv[-1])).random  # the one method that is the same in every Python


def is_wall(r, c):
    if layout == "winding":
        return r % 2 == 1 and c != (0 if r % 4 == 3 else side - 1)
    return draw() < 0.25


def distances_from(origin, grid):
    distance, queue = {origin: 0}, [origin]
    for r, c in queue:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < side and 0 <= x < side and grid[y][x] != "#" and (y, x) not in distance:
                distance[y, x] = distance[r, c] + 1
                queue.append((y, x))
    return distance


distance = {}
while len(distance) < side * side // 3:
    grid = [["#" if is_wall(r, c) else "." for c in range(side)] for r in range(side)]
    goal = 0, int(draw() * side)
    distance = distances_from(goal, grid)

minutes = int(max(distance.values()) * (0.6 + 0.3 * draw()))
start = next(cell for cell in distance if distance[cell] == minutes)
lead = 0 if draw() < 0.2 else 1
for (r, c), steps in distance.items():
    if steps == minutes + lead:
        grid[r][c] = "F"
grid[start[0]][start[1]], grid[goal[0]][goal[1]] = "S", "E"

print(side, side)
print("\n".join(map("".join, grid)))
