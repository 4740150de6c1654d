"""Breadth-first search, in which a cell's neighbours are a knight's jump away."""

from collections import deque

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


class Solution:
    def fewestJumps(self, board: list[str]) -> int:
        n, m = len(board), len(board[0])
        board = [list(row) for row in board]

        queue = deque((r, row.index("S"), 0) for r, row in enumerate(board) if "S" in row)
        while queue:
            row, column, jumps = queue.popleft()
            for down, right in JUMPS:
                r, c = row + down, column + right
                if 0 <= r < n and 0 <= c < m:
                    if board[r][c] == ".":
                        board[r][c] = "#"  # so that it joins the queue only once
                        queue.append((r, c, jumps + 1))
                    elif board[r][c] == "E":
                        return jumps + 1
        return -1
