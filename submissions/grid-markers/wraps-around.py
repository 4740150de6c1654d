# expect: WA
# mistake: wraps-around
# It counts on an IndexError at the edge, but -1 is the last row or column.
n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
pending = [(r, row.index("2"), 0) for r, row in enumerate(board) if "2" in row]
answer = -1
for r, c, length in pending:
    try:
        symbol = board[r][c]
    except IndexError:
        continue
    if symbol == "3":
        answer = length
        break
    if symbol != "1":
        board[r][c] = "1"
        pending += [(r + dr, c + dc, length + 1) for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1))]
print(answer)
