from collections import deque
from math import inf


class Solution:
    def escapeTime(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def find(symbol: str) -> list[tuple[int, int]]:
            return [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == symbol]

        def arrival_times(sources: list[tuple[int, int]], deadlines: dict) -> dict:
            """Returns the first minute at each cell. A cell can only be entered before its deadline."""
            times = dict.fromkeys(sources, 0)
            queue = deque(sources)
            while queue:
                r, c = queue.popleft()
                minute = times[r, c] + 1
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    is_floor = 0 <= y < rows and 0 <= x < columns and grid[y][x] != "#"
                    if is_floor and (y, x) not in times and minute < deadlines.get((y, x), inf):
                        times[y, x] = minute
                        queue.append((y, x))
            return times

        fire = arrival_times(find("F"), deadlines={})
        you = arrival_times(find("S"), deadlines=fire)
        return you.get(find("E")[0], -1)
