# expect: AC
# It searches from the destination, so the links lead from the source in the order to print.
import sys

n, m, r1, c1, r2, c2, _, *walls = map(int, sys.stdin.read().split())
width = m + 1
usable = ([True] * m + [False]) * n + [False] * width
for r, c in zip(walls[::2], walls[1::2], strict=True):
    usable[r * width + c] = False

source, destination = r1 * width + c1, r2 * width + c2
towards = {destination: destination}
queue = [destination]
for cell in queue:
    for other in cell + 1, cell - 1, cell + width, cell - width:
        if usable[other] and other not in towards:
            towards[other] = cell
            queue.append(other)

route = [source] if source in towards else []
while route and route[-1] != destination:
    route.append(towards[route[-1]])
print(len(route) - 1)
sys.stdout.write("".join(f"{cell // width} {cell % width}\n" for cell in route))
