"""Applies the rules one move at a time, so that wrong searches can be simulated."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.rules import CHECKPOINT, DOORS, KEYS, WALL, Offset, Rules

State = tuple[int, int, int, int]  # row, column, a bit for each key and checkpoint held, walls broken
Order = tuple[Offset, ...]


class Space:
    def __init__(self, rules: Rules, maze: Maze, order: Sequence[Offset] = (), wraps: bool = False) -> None:
        """Takes the order of the moves. With `wraps`, a negative index counts from the end, as in Python."""
        self.rules, self.maze = rules, maze
        self.order = order or rules.offsets
        self.starts = [(r, c, 0, 0) for r, c in maze.starts if maze.rows[r][c] != WALL]
        self._goals = set(maze.goals)
        self._rows = range(-maze.height * wraps, maze.height)
        self._columns = range(-maze.width * wraps, maze.width)
        checkpoints = maze.find(CHECKPOINT) if rules.checkpoints else []
        self._bits = {cell: 1 << bit for bit, cell in enumerate(checkpoints, len(KEYS))}
        self._needed = sum(self._bits.values())

    def after(self, state: State) -> Iterator[State]:
        """Yields the states one legal move away, in the order of the directions."""
        row, column, held, broken = state
        rows = self.maze.rows
        for down, right in self.order:
            r, c = row + down, column + right
            if r not in self._rows or c not in self._columns:
                continue
            tile = rows[r][c]
            if tile == WALL:
                if broken < self.maze.breaks:
                    yield r, c, held, broken + 1
            elif tile == CHECKPOINT:
                yield r, c, held | self._bits[self.cell((r, c, 0, 0))], broken
            elif tile in KEYS:
                yield r, c, held | 1 << KEYS.index(tile), broken
            elif tile not in DOORS or held >> DOORS.index(tile) & 1:
                yield r, c, held, broken

    def cell(self, state: State) -> Cell:
        return state[0] % self.maze.height, state[1] % self.maze.width

    def is_goal(self, state: State) -> bool:
        return state[:2] in self._goals and state[2] & self._needed == self._needed

    def cost(self, state: State) -> int:
        return self.rules.terrain.get(self.maze.rows[state[0]][state[1]], 1)


def usual_orders(rules: Rules) -> list[Order]:
    """Returns the orders in which people list the directions, starting with the rules' own.

    With four directions or fewer, it returns every order.
    """
    offsets = rules.offsets
    if len(offsets) <= 4:
        return list(permutations(offsets))
    turns = [offsets[turn:] + offsets[:turn] for turn in range(len(offsets))]
    by_rows, by_columns = tuple(sorted(offsets)), tuple(sorted(offsets, key=lambda move: move[::-1]))
    straight = [move for move in by_rows if 0 in move]
    slanted = tuple(move for move in by_rows if 0 not in move)
    straight_first = [
        (*first, *rest) for first in permutations(straight) for rest in (slanted, slanted[::-1])
    ] if len(straight) == 4 else []  # fmt: skip
    listed = [*turns, by_rows, by_columns]
    return list(dict.fromkeys([*listed, *(order[::-1] for order in listed), *straight_first]))
