# expect: WA
# mistake: forgets-diagonals
n, m = map(int, input().split())
floor = {complex(r, c) for r in range(n) for c, digit in enumerate(input().split()) if digit == "0"}
charger = complex(n - 1, m - 1)
wave, time = {0j}, 0
while wave and charger not in wave:
    floor -= wave
    wave = floor & {place + move for place in wave for move in (1, -1, 1j, -1j)}
    time += 1
print(time if wave else -1)
