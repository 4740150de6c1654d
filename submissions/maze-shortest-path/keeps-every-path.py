# expect: MLE
# Right, but it writes out the whole path for every cell.
n, m = map(int, input().split())
maze = [input().split() for _ in range(n)]
path_to = {(0, 0): "from row 0, column 0"}
found = [(0, 0)]
for here in found:
    i, j = here
    for there in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        inside = there[0] in range(n) and there[1] in range(m)
        if inside and there not in path_to and maze[there[0]][there[1]] == "0":
            path_to[there] = f"{path_to[here]}; go to row {there[0]}, column {there[1]}"
            found.append(there)
print(path_to[n - 1, m - 1].count(";") if (n - 1, m - 1) in path_to else -1)
