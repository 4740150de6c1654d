# expect: WA
# mistake: first-path
import sys

sys.setrecursionlimit(300_000)
n, m = map(int, input().split())
unvisited = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "0"}


def walk(r, c, moves):
    if (r, c) not in unvisited:
        return -1
    if (r, c) == (n - 1, m - 1):
        return moves
    unvisited.remove((r, c))
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        length = walk(r + dr, c + dc, moves + 1)
        if length != -1:
            return length
    return -1


print(walk(0, 0, 0))
