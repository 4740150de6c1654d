# expect: WA
# mistake: Paths into the last cell are returned even if that cell is blocked.
class Solution:
    def ratInMaze(self, maze):
        n, paths = len(maze), []

        def walk(r, c, word):
            if r == c == n - 1:
                paths.append(word)
            elif 0 <= r < n and 0 <= c < n and maze[r][c] == 1:
                maze[r][c] = 0
                walk(r + 1, c, word + "D")
                walk(r, c - 1, word + "L")
                walk(r, c + 1, word + "R")
                walk(r - 1, c, word + "U")
                maze[r][c] = 1

        walk(0, 0, "")
        return paths
