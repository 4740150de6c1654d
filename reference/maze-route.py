"""Breadth-first search that notes where each cell was reached from, then follows the notes back."""

import sys
from collections import deque


def main():
    n, m, r1, c1, r2, c2, _, *walls = map(int, sys.stdin.read().split())
    free = [[True] * m for _ in range(n)]
    for r, c in zip(walls[::2], walls[1::2], strict=True):
        free[r][c] = False

    came_from = [[None] * m for _ in range(n)]
    free[r1][c1] = False
    queue = deque([(r1, c1)])
    while queue and queue[0] != (r2, c2):
        row, column = cell = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < n and 0 <= c < m and free[r][c]:
                free[r][c] = False
                came_from[r][c] = cell
                queue.append((r, c))
    if not queue:
        print(-1)
        return

    route = []
    cell = (r2, c2)
    while cell:
        r, c = cell
        route.append(f"{r} {c}")
        cell = came_from[r][c]
    print(len(route) - 1)
    print("\n".join(reversed(route)))


main()
