"""Shapes a solvable maze so that any matrix of marks printed for it is checked exactly, and quickly.

The checker searches one biconnected block at a time, and only those between the start and the goal. So walls
are added until these blocks are small: a chain of rooms along one route. An area that is joined to the chain
by a single cell may have any size.
"""

from collections.abc import Callable

from judge.domains.routes.check.hamiltonian import SINK, SOURCE, sure_block_size
from judge.domains.routes.maze import Maze, make_maze
from judge.domains.routes.rules import OPEN, WALL, Rules
from judge.domains.routes.solve.board import Board
from judge.domains.routes.solve.search import search


def narrowed(rules: Rules, maze: Maze) -> Maze:
    room_size = sure_block_size(rules.offsets)
    route = search(rules, maze).route
    if not route or sum(row.count(OPEN) for row in maze.rows) <= room_size:
        return maze
    board = Board(maze.rows, rules.offsets)
    free = board.mask(OPEN)
    steps = sorted({*board.steps, *(-step for step in board.steps)})
    starts, goals = set(map(board.index, maze.starts)), set(map(board.index, maze.goals))
    ends = {SOURCE: sorted(starts), SINK: sorted(goals)}

    def neighbours(node: int) -> list[int]:
        if node < 0:
            return [end for end in ends[node] if free[end]]
        around = [node + step for step in steps if free[node + step]]
        return around + [SOURCE] * (node in starts) + [SINK] * (node in goals)

    chain = [SOURCE, *map(board.index, route), SINK]
    if len(chain) - 2 == free.count(1):
        return maze
    # Each kept node is attached to one node of the chain: itself, if it is on the route or in a room.
    kept = _with_rooms(chain, room_size, neighbours)
    attached_to = {node: node for node in kept}
    for node in kept:  # the list grows
        for other in neighbours(node):
            if other not in attached_to:
                anchor = attached_to[node]
                if all(attached_to.get(touched, anchor) == anchor for touched in neighbours(other)):
                    attached_to[other] = anchor
                    kept.append(other)
                else:
                    free[other], board.tiles[other] = 0, ord(WALL)
    starts_left = [cell for cell in maze.starts if free[board.index(cell)]]
    goals_left = [cell for cell in maze.goals if free[board.index(cell)]]
    return make_maze(rules, board.rows(), starts_left, goals_left)


def _with_rooms(chain: list[int], room_size: int, neighbours: Callable[[int], list[int]]) -> list[int]:
    """Returns the chain, then the nodes that widen each stretch of it into a room that touches no other."""
    kept = dict.fromkeys(chain)
    stretch = room_size // 3
    for first in range(0, len(chain) - 1, stretch):
        room = chain[first : first + stretch + 1]
        for node in room:  # the list grows
            for other in neighbours(node):
                if other in kept or len(room) == room_size:
                    continue
                if all(touched in room for touched in neighbours(other) if touched in kept):
                    kept[other] = None
                    room.append(other)
    return list(kept)
