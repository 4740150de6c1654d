# expect: WA
# mistake: accepts-blocked-goal
# It asks "is this the exit?" before "is this a wall?".
import sys

sys.setrecursionlimit(300_000)
size = int(input())
maze = [list(map(int, input().split())) for _ in range(size)]
solution = [[0] * size for _ in range(size)]


def solve(x, y):
    if x == y == size - 1:
        solution[x][y] = 1
        return True
    if not (0 <= x < size and 0 <= y < size and maze[x][y] == 1):
        return False
    maze[x][y] = 0
    if solve(x + 1, y) or solve(x, y + 1) or solve(x - 1, y) or solve(x, y - 1):
        solution[x][y] = 1
        return True
    return False


if solve(0, 0):
    print("Solution Exists")
    for row in solution:
        print(*row)
else:
    print("No Solution Exists")
