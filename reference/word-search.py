class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        path = set()

        def can_trace(r: int, c: int, index: int) -> bool:
            """Says whether word[index:] can be traced from this cell, without the cells of the path."""
            if index == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < columns) or (r, c) in path or board[r][c] != word[index]:
                return False
            path.add((r, c))
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if can_trace(y, x, index + 1):
                    return True
            path.remove((r, c))  # another path may need this cell
            return False

        return any(can_trace(r, c, 0) for r in range(rows) for c in range(columns))
