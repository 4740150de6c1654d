# expect: WA
# It lists only the four jumps that go two rows, and forgets those that go two columns.
n, m = map(int, input().split())
squares = {r + c * 1j: piece for r in range(n) for c, piece in enumerate(input()) if piece != "#"}
knights = {square for square, piece in squares.items() if piece == "S"}
jumps = 0
while knights and "E" not in [squares.pop(square) for square in knights]:
    landings = {square + jump for square in knights for jump in (2 + 1j, 2 - 1j, -2 + 1j, -2 - 1j)}
    knights = landings & squares.keys()
    jumps += 1
print(jumps if knights else -1)
