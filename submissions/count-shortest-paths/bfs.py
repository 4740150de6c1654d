# expect: AC
# Each layer of the search maps its cells to the number of shortest routes that reach them.
from collections import defaultdict

n, m = map(int, input().split())
unreached = [digit == "0" for _ in range(n) for digit in [*input().split(), "1"]] + [False] * (m + 1)
last = n * (m + 1) - 2
layer = {0: 1}
while layer and last not in layer:
    for cell in layer:
        unreached[cell] = False
    beyond = defaultdict(int)
    for cell, routes in layer.items():
        for adjacent in cell + 1, cell - 1, cell + m + 1, cell - m - 1:
            if unreached[adjacent]:
                beyond[adjacent] += routes % 1_000_000_007
    layer = beyond
print(layer.get(last, 0) % 1_000_000_007)
