class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
        fresh = {(r, c) for r, c in cells if grid[r][c] == 1}
        just_rotten = [(r, c) for r, c in cells if grid[r][c] == 2]

        minutes = 0
        while fresh and just_rotten:
            spoiled = []
            for r, c in just_rotten:
                for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if neighbour in fresh:
                        fresh.remove(neighbour)
                        spoiled.append(neighbour)
            just_rotten = spoiled
            minutes += 1
        return -1 if fresh else minutes
