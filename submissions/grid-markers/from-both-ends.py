# expect: AC
# Searches from the start and from the goal, and always grows the smaller side.
def shortestPath(grid):
    free = {(r, c) for r, row in enumerate(grid) for c, value in enumerate(row) if value == 0}
    near, far = ({(r, row.index(mark)) for r, row in enumerate(grid) if mark in row} for mark in (2, 3))
    moves = 0
    while near:
        moves += 1
        around = {cell for r, c in near for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
        if not around.isdisjoint(far):
            return moves
        near = around & free
        free -= near
        if len(near) > len(far):
            near, far = far, near
    return -1
