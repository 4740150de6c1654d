# expect: AC
class Solution:
    def exist(self, board, word):
        m, n = len(board), len(board[0])
        stack = [(r, c, 1, 1 << r * n + c) for r in range(m) for c in range(n) if board[r][c] == word[0]]
        while stack:
            r, c, length, used = stack.pop()
            if length == len(word):
                return True
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < m and 0 <= x < n and board[y][x] == word[length] and not used >> y * n + x & 1:
                    stack.append((y, x, length + 1, used | 1 << y * n + x))
        return False
