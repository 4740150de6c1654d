# expect: WA
# mistake: A cell may be used more than once in the same word.
class Solution:
    def exist(self, board, word):
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
        ends = {(r, c) for r, c in cells if board[r][c] == word[0]}
        for letter in word[1:]:
            near = {it for r, c in ends for it in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]}
            ends = {(r, c) for r, c in cells if (r, c) in near and board[r][c] == letter}
        return len(ends) > 0
