class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        enclosed = {(r, c) for r in range(rows) for c in range(columns) if board[r][c] == "O"}

        # Take out every cell that can be reached from the edge.
        stack = [(r, c) for r, c in enclosed if r in (0, rows - 1) or c in (0, columns - 1)]
        enclosed.difference_update(stack)
        while stack:
            r, c = stack.pop()
            for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if neighbour in enclosed:
                    enclosed.remove(neighbour)
                    stack.append(neighbour)

        for r, c in enclosed:
            board[r][c] = "X"
