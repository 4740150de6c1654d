# expect: WA
# mistake: A cell stays marked after the search has left it, so paths that share it with an earlier path
#   are missed.
class Solution:
    def ratInMaze(self, maze):
        n, paths = len(maze), []

        def walk(r, c, word):
            if not (0 <= r < n and 0 <= c < n) or maze[r][c] == 0:
                return
            if r == c == n - 1:
                paths.append(word)
                return
            maze[r][c] = 0
            walk(r + 1, c, word + "D")
            walk(r, c - 1, word + "L")
            walk(r, c + 1, word + "R")
            walk(r - 1, c, word + "U")

        walk(0, 0, "")
        return paths
