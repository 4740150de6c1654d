# expect: AC
class Solution:
    def ratInMaze(self, maze):
        n = len(maze)
        queue = [(0, 0, 1, "")] if maze[0][0] else []
        for r, c, used, word in queue:
            for letter, y, x in ("U", r - 1, c), ("R", r, c + 1), ("D", r + 1, c), ("L", r, c - 1):
                if 0 <= y < n and 0 <= x < n and maze[y][x] and not used >> y * n + x & 1:
                    queue.append((y, x, used | 1 << y * n + x, word + letter))
        return [word for r, c, _, word in queue if r == c == n - 1]
