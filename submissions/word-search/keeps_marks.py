# expect: WA
# mistake: A cell that was tried on a path that failed stays marked, so a later path cannot use it.
class Solution:
    def exist(self, board, word):
        m, n = len(board), len(board[0])

        def trace(r, c, i, seen):
            if i == len(word):
                return True
            if not (0 <= r < m and 0 <= c < n) or (r, c) in seen or board[r][c] != word[i]:
                return False
            seen.add((r, c))
            return any(trace(y, x, i + 1, seen) for y, x in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])

        return any(trace(r, c, 0, set()) for r in range(m) for c in range(n))
