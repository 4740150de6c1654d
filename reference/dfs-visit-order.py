"""Depth-first search with its own stack, in exactly the order that recursion would take."""


def main():
    n, m = map(int, input().split())
    maze = [list(input()) for _ in range(n)]

    lines = []
    stack = [(r, row.index("S")) for r, row in enumerate(maze) if "S" in row]
    while stack:
        r, c = stack.pop()
        if not (0 <= r < n and 0 <= c < m) or maze[r][c] == "#":
            continue
        lines.append(f"{r} {c}")
        if maze[r][c] == "E":
            return [*lines, "YES"]
        maze[r][c] = "#"  # marked when it is entered, not when it is pushed
        # Up, left, down, right: the last one pushed is the first one tried.
        stack += (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)
    return [*lines, "NO"]


print("\n".join(main()))
