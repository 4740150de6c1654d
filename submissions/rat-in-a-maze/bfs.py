# expect: AC
n = int(input())
side = n + 1
maze = "".join(input().replace(" ", "") + "0" for _ in range(n)) + "0" * side
came_from = {0: None} if maze[0] == "1" else {}
order = list(came_from)
for cell in order:
    for step in cell + side, cell + 1, cell - side, cell - 1:
        if maze[step] == "1" and step not in came_from:
            came_from[step] = cell
            order.append(step)

cell = (n - 1) * side + n - 1
if cell in came_from:
    marks = [["0"] * n for _ in range(n)]
    while cell is not None:
        marks[cell // side][cell % side] = "1"
        cell = came_from[cell]
    print("Solution Exists", *map(" ".join, marks), sep="\n")
else:
    print("No Solution Exists")
