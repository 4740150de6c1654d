# expect: WA
# mistake: An O is captured only if all four of its neighbours are X, so an enclosed region of several
#   cells stays.
class Solution:
    def solve(self, board):
        for r in range(1, len(board) - 1):
            for c in range(1, len(board[0]) - 1):
                if board[r - 1][c] == board[r + 1][c] == board[r][c - 1] == board[r][c + 1] == "X":
                    board[r][c] = "X"
