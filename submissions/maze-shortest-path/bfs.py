# expect: AC
# Searches one ring of cells at a time, in a flat grid with a border of walls.
import sys

tokens = sys.stdin.read().split()
height, width = int(tokens[0]), int(tokens[1])
stride = width + 1
free = [False] * stride
for start in range(2, len(tokens), width):
    free += [token == "0" for token in tokens[start : start + width]] + [False]
free += [False] * stride

goal = height * stride + width - 1
ring, moves = [stride], 0
free[stride] = False
while ring and goal not in ring:
    following = []
    for cell in ring:
        for neighbour in cell - 1, cell + 1, cell - stride, cell + stride:
            if free[neighbour]:
                free[neighbour] = False
                following.append(neighbour)
    ring = following
    moves += 1
print(moves if ring else -1)
