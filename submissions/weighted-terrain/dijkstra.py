# expect: AC
# A cell costs the same from every side, so the first offer for it is the best.
from heapq import heappop, heappush

EFFORT = {".": 1, "E": 1, ":": 2, "~": 5, "^": 9}

n, m = map(int, input().split())
land = "#".join(input() for _ in range(n)) + "#" * (m + 2)
price = [EFFORT.get(symbol) for symbol in land]
heap = [(0, land.index("S"))]
while heap and land[heap[0][1]] != "E":
    spent, spot = heappop(heap)
    for onward in spot - 1, spot + 1, spot - m - 1, spot + m + 1:
        if price[onward]:
            heappush(heap, (spent + price[onward], onward))
            price[onward] = None
print(heap[0][0] if heap else -1)
