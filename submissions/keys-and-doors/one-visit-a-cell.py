# expect: WA
# mistake: visited-ignores-state
# It never walks back along a corridor, even with a new key.
n, m = map(int, input().split())
plan = list("#".join(input() for _ in range(n)) + "#" * (m + 2))
walkers = [(plan.index("S"), "", 0)]
result = -1
for spot, keys, walked in walkers:
    for target in spot + 1, spot + m + 1, spot - 1, spot - m - 1:
        tile = plan[target]
        if tile in "#S" or (tile in "ABCD" and tile.lower() not in keys):
            continue
        if tile == "E":
            result = walked + 1
        plan[target] = "#"
        walkers.append((target, keys + tile if tile.islower() else keys, walked + 1))
print(result)
