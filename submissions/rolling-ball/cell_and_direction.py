# expect: AC
class Solution:
    def shortestDistance(self, maze, start, destination):
        empty = {(r, c) for r, row in enumerate(maze) for c, cell in enumerate(row) if cell == 0}
        directions = [(-1, 0), (1, 0), (0, -1), (0, 1)]
        queue, seen = [(*start, directions, 0)], set()
        for r, c, allowed, distance in queue:
            if [r, c] == destination and allowed is directions:
                return distance
            for dr, dc in allowed:
                y, x = r + dr, c + dc
                if (y, x) in empty and (y, x, dr, dc) not in seen:
                    seen.add((y, x, dr, dc))
                    rolls_on = (y + dr, x + dc) in empty
                    queue.append((y, x, [(dr, dc)] if rolls_on else directions, distance + 1))
        return -1
