# expect: WA
# mistake: Every O that is not on the edge is captured, even if other O cells join it to the edge.
class Solution:
    def solve(self, board):
        for r in range(1, len(board) - 1):
            for c in range(1, len(board[0]) - 1):
                board[r][c] = "X"
