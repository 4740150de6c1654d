# expect: WA
# mistake: stack-not-reversed
# What is pushed last comes off first, so it tries up, left, down, right.
n, m = map(int, input().split())
cave = {(r, c): symbol for r in range(n) for c, symbol in enumerate(input()) if symbol != "#"}
stack = [place for place in cave if cave[place] == "S"]
diary, symbol = [], ""
while stack and symbol != "E":
    r, c = stack.pop()
    if symbol := cave.pop((r, c), ""):
        diary.append(f"{r} {c}")
        stack += [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
print(*diary, "YES" if symbol == "E" else "NO", sep="\n")
