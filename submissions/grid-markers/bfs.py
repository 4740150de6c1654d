# expect: AC
from collections import deque

n, m = map(int, input().split())
cells = "".join(input().replace(" ", "") + "1" for _ in range(n)) + "1" * (m + 1)
moves = [None] * len(cells)
queue = deque([cells.index("2")])
moves[queue[0]] = 0
while queue:
    at = queue.popleft()
    for to in at - 1, at + 1, at - m - 1, at + m + 1:  # a negative index lands in the last row of walls
        if cells[to] != "1" and moves[to] is None:
            moves[to] = moves[at] + 1
            queue.append(to)
print(moves[cells.index("3")] or -1)
