# expect: RE
# mistake: deep-recursion
# Right on small mazes, but Python allows only a thousand calls inside one another.
n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]


def flood(r, c):
    if 0 <= r < n and 0 <= c < m and maze[r][c] != "#":
        maze[r][c] = "#"
        flood(r, c + 1)
        flood(r + 1, c)
        flood(r, c - 1)
        flood(r - 1, c)


flood(*next((r, line.index("S")) for r, line in enumerate(maze) if "S" in line))
print("NO" if any("E" in line for line in maze) else "YES")
