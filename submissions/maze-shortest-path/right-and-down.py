# expect: WA
# mistake: right-and-down
n, m = map(int, input().split())
reached = [True] + [False] * (m - 1)
for _ in range(n):
    for c, cell in enumerate(input().split()):
        reached[c] = cell == "0" and (reached[c] or (c > 0 and reached[c - 1]))
print(n + m - 2 if reached[-1] else -1)
