# expect: WA
# mistake: The ball stops or turns at any cell. It must roll on until a wall stops it.
class Solution:
    def shortestDistance(self, maze, start, destination):
        m, n = len(maze), len(maze[0])
        queue, seen = [(*start, 0)], {tuple(start)}
        for r, c, distance in queue:
            if [r, c] == destination:
                return distance
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < m and 0 <= x < n and maze[y][x] == 0 and (y, x) not in seen:
                    seen.add((y, x))
                    queue.append((y, x, distance + 1))
        return -1
