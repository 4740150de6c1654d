# expect: WA
# mistake: wrong-case
n, m = map(int, input().split())
text = "#".join(input() for _ in range(n))
left = {index for index, symbol in enumerate(text) if symbol in ".E"}
stack = [text.index("S")]
while stack:
    index = stack.pop()
    around = left & {index - 1, index + 1, index - m - 1, index + m + 1}
    left -= around
    stack += around
print("no" if text.index("E") in left else "yes")
