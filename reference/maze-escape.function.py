"""Flood fill: spread from the start, and wall up each cell as it is reached so that it is reached once."""


class Solution:
    def canEscape(self, maze: list[str]) -> bool:
        n, m = len(maze), len(maze[0])
        maze = [list(row) for row in maze]

        waiting = [(r, row.index("S")) for r, row in enumerate(maze) if "S" in row]
        while waiting:
            row, column = waiting.pop()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < m:
                    if maze[r][c] == "E":
                        return True
                    if maze[r][c] == ".":
                        maze[r][c] = "#"
                        waiting.append((r, c))
        return False
