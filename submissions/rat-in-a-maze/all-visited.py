# expect: WA
# mistake: prints-visited-cells
# It prints every cell that it has seen, dead ends and all.
import sys

sys.setrecursionlimit(300_000)
n, *values = map(int, sys.stdin.read().split())
visited = set()


def explore(r, c):
    if min(r, c) < 0 or max(r, c) == n or not values[r * n + c] or (r, c) in visited:
        return False
    visited.add((r, c))
    return r == c == n - 1 or explore(r, c + 1) or explore(r + 1, c) or explore(r, c - 1) or explore(r - 1, c)


if explore(0, 0):
    print("Solution Exists")
    print("\n".join(" ".join("01"[(r, c) in visited] for c in range(n)) for r in range(n)))
else:
    print("No Solution Exists")
