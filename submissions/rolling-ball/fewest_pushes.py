# expect: WA
# mistake: The distance is that of a way with the fewest pushes. A way with more pushes can be shorter.
class Solution:
    def shortestDistance(self, maze, start, destination):
        m, n = len(maze), len(maze[0])
        queue, seen = [(*start, 0)], {tuple(start)}
        for r, c, distance in queue:
            if [r, c] == destination:
                return distance
            for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
                y, x = r, c
                while 0 <= y + dr < m and 0 <= x + dc < n and maze[y + dr][x + dc] == 0:
                    y, x = y + dr, x + dc
                if (y, x) not in seen:
                    seen.add((y, x))
                    queue.append((y, x, distance + abs(y - r) + abs(x - c)))
        return -1
