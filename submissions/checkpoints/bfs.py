# expect: AC
# One search from the start and from each checkpoint, then the best order of visiting them.
from itertools import pairwise, permutations
from math import inf

n, m = map(int, input().split())
forest = "#".join(input() for _ in range(n)) + "#" * (m + 2)
start, finish = forest.index("S"), forest.index("E")
stamps = [index for index, symbol in enumerate(forest) if symbol == "*"]


def distances_from(origin):
    distances, reached = {origin: 0}, [origin]
    for index in reached:
        for near in index + 1, index - 1, index + m + 1, index - m - 1:
            if forest[near] != "#" and near not in distances:
                distances[near] = distances[index] + 1
                reached.append(near)
    return distances


legs = {origin: distances_from(origin) for origin in [start, *stamps]}
races = ([start, *order, finish] for order in permutations(stamps))
best = min(sum(legs[a].get(b, inf) for a, b in pairwise(race)) for race in races)
print(-1 if best == inf else best)
