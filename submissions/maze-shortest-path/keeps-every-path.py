# expect: MLE
# Right, but it keeps a copy of the whole path for every cell.
n, m = map(int, input().split())
maze = [input().split() for _ in range(n)]
path_to = {(0, 0): []}
found = [(0, 0)]
for here in found:
    i, j = here
    for there in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        inside = there[0] in range(n) and there[1] in range(m)
        if inside and there not in path_to and maze[there[0]][there[1]] == "0":
            path_to[there] = [*path_to[here], there]
            found.append(there)
print(len(path_to[n - 1, m - 1]) if (n - 1, m - 1) in path_to else -1)
