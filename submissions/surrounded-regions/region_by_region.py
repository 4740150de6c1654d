# expect: AC
class Solution:
    def solve(self, board):
        m, n = len(board), len(board[0])
        left = {(r, c) for r in range(m) for c in range(n) if board[r][c] == "O"}
        while left:
            region = [left.pop()]
            for r, c in region:
                found = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
                left -= found
                region += found
            if all(0 < r < m - 1 and 0 < c < n - 1 for r, c in region):
                for r, c in region:
                    board[r][c] = "X"
