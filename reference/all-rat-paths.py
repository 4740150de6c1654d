MOVES = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}


class Solution:
    def ratInMaze(self, maze: list[list[int]]) -> list[str]:
        n = len(maze)
        free = {(r, c) for r in range(n) for c in range(n) if maze[r][c] == 1}
        paths = []

        def extend(r: int, c: int, word: str) -> None:
            """Finds every path that starts with the moves in `word`, which lead to this cell."""
            if (r, c) not in free:
                return
            if (r, c) == (n - 1, n - 1):
                paths.append(word)
                return
            free.remove((r, c))
            for letter, (dr, dc) in MOVES.items():
                extend(r + dr, c + dc, word + letter)
            free.add((r, c))  # other paths may use this cell

        extend(0, 0, "")
        return paths
