"""Measure the distances between the marked cells, then try every order of the checkpoints."""

from collections import deque
from itertools import pairwise, permutations


def distances_from(source, open_cells):
    distance = {source: 0}
    queue = deque([source])
    while queue:
        r, c = cell = queue.popleft()
        for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if neighbour in open_cells and neighbour not in distance:
                distance[neighbour] = distance[cell] + 1
                queue.append(neighbour)
    return distance


class Solution:
    def shortestTour(self, grid: list[str]) -> int:
        open_cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row) if cell != "#"}
        [start], [goal], stops = ([cell for cell in open_cells if open_cells[cell] == mark] for mark in "SE*")

        distance = {source: distances_from(source, open_cells) for source in [start, *stops]}
        if any(cell not in distance[start] for cell in [*stops, goal]):
            return -1
        tours = ([start, *order, goal] for order in permutations(stops))
        return min(sum(distance[a][b] for a, b in pairwise(tour)) for tour in tours)
