"""Prints a square grid in which a chain of open rooms joins the corners. Arguments: the side, and a seed."""

import random
import sys
from math import comb

MAX_PATHS = 2_000_000_000

side = int(sys.argv[1]) if len(sys.argv) > 2 else 8
draw = random.Random(int(sys.argv[-1])).random  # the one method that is the same in every Python

chain, paths = {(0, 0)}, 1
row = column = 0
while (row, column) != (side - 1, side - 1):
    down, right = min(int(draw() * 5), side - 1 - row), min(int(draw() * 5), side - 1 - column)
    if paths * comb(down + right, down) > MAX_PATHS or draw() < 0.7:  # a corridor adds no paths
        down, right = (down, 0) if row < column else (0, right or (row == column))
    chain |= {(row + r, column + c) for r in range(down + 1) for c in range(right + 1)}
    paths *= comb(down + right, down)
    row, column = row + down, column + right


def is_free(r, c):
    """Cells that do not touch the chain are on no path, so they may hold anything."""
    touches = not chain.isdisjoint([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
    return (r, c) in chain or (not touches and draw() < 0.7)


print(side, side)
for r in range(side):
    print(*(0 if is_free(r, c) else 1 for c in range(side)))
