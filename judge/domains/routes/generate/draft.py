"""A maze that is being generated, with the steps that turn a layout of walls into a test."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile

from judge.core.random import SeededRandom
from judge.domains.routes.maze import Cell, Maze, make_maze
from judge.domains.routes.rules import CHECKPOINT, DOORS, KEYS, OPEN, TERRAIN, WALL, Rules
from judge.domains.routes.solve.board import Board
from judge.domains.routes.solve.search import search

ANY_TILE = OPEN + WALL + CHECKPOINT + KEYS + DOORS + TERRAIN


class MazeDraft:
    def __init__(
        self,
        rules: Rules,
        rng: SeededRandom,
        rows: Sequence[str],
        starts: Iterable[Cell],
        goals: Iterable[Cell],
    ) -> None:
        self.rules, self.rng = rules, rng
        self.board = Board(rows, rules.offsets)
        self.starts = sorted(map(self.board.index, starts))
        self.goals = sorted(map(self.board.index, goals))
        self.ends = {*self.starts, *self.goals}
        self.breaks = 0

    def maze(self) -> Maze:
        cell = self.board.cell
        return make_maze(
            self.rules, self.board.rows(), map(cell, self.starts), map(cell, self.goals), self.breaks
        )

    def put(self, tile: str, places: Iterable[int]) -> None:
        tiles, byte = self.board.tiles, ord(tile)
        for place in places:
            tiles[place] = byte

    def spare(self, places: Iterable[int]) -> list[int]:
        """Returns the places that are open and neither a start nor a goal."""
        tiles, byte = self.board.tiles, ord(OPEN)
        return [place for place in places if tiles[place] == byte and place not in self.ends]

    def connect(self) -> None:
        """Opens as few walls as it can to make a route, if the moves allow one at all."""
        board = self.board
        if not self._has_plain_route():
            digging = Rules(moves=self.rules.moves, costs={"x": 50})
            rows = tuple(row.replace(WALL, TERRAIN[0]) for row in board.rows())
            maze = Maze(rows, tuple(map(board.cell, self.starts)), tuple(map(board.cell, self.goals)))
            self.put(OPEN, map(board.index, search(digging, maze).route))
            self.goals = list(map(board.index, self.maze().goals))  # digging may have opened the border
            self.ends.update(self.goals)

    def _has_plain_route(self) -> bool:
        goals = set(self.goals)
        return not all(map(goals.isdisjoint, self.board.rings(self.starts, OPEN)))

    def wall_off(self, targets: Sequence[int], thickness: int, *, midway: bool) -> bool:
        """Builds a barrier that takes this many moves to cross, if there is room for it before the starts."""
        rings = list(islice(self._rings_to_start(targets, ANY_TILE), None if midway else thickness + 1))
        if len(rings) <= thickness:
            return False
        first = 1 + (len(rings) - 1 - thickness) // 2
        barrier = [place for ring in rings[first : first + thickness] for place in ring]
        self.put(WALL, (place for place in barrier if place not in self.ends))
        return True

    def add_doors(self, kinds: int) -> list[int]:
        """Puts doors across every route to the goals, each key before its door. Returns the keys' places."""
        rings = list(self._rings_to_start(self.goals, OPEN))
        depths = sorted(self.rng.sample(range(1, len(rings)), kinds), reverse=True)
        order = self.rng.sample(range(self.rules.keys), kinds)
        for kind, depth in zip(order, depths, strict=False):
            self.put(DOORS[kind], self.spare(rings[depth]))
        keys = []
        passable = OPEN + KEYS
        for kind in order:
            keys += self.hide(KEYS[kind], 1, passable)
            passable += DOORS[kind]
        return keys

    def hide(self, tile: str, count: int, passable: str) -> list[int]:
        """Puts the tile on cells that can be reached from the start."""
        reached = [place for ring in self.board.rings(self.starts, passable) for place in ring]
        if not self._moves_reverse():  # a detour may have no way back
            route = search(Rules(moves=self.rules.moves, keys=self.rules.keys), self.maze()).route
            reached = list(dict.fromkeys(map(self.board.index, route))) or reached
        places = self.rng.sample(self.spare(reached), count)
        self.put(tile, places)
        return places

    def scatter(self, tiles: str, count: int) -> None:
        for place in self.rng.sample(self.spare(range(len(self.board.tiles))), count):
            self.put(self.rng.pick(tiles), [place])

    def add_terrain(self, spared: Iterable[int]) -> None:
        tiles, random, byte = self.board.tiles, self.rng.random, ord(OPEN)
        kinds = (OPEN + "".join(self.rules.terrain)).encode()
        for place, tile in enumerate(tiles):
            if tile == byte:
                tiles[place] = kinds[int(random() * len(kinds))]
        self.put(OPEN, spared)

    def _rings_to_start(self, targets: Sequence[int], over: str) -> Iterator[list[int]]:
        """Yields the cells 0, 1, 2... moves before the targets, until it reaches a start."""
        return takewhile(set(self.starts).isdisjoint, self.board.rings(targets, over, backwards=True))

    def _moves_reverse(self) -> bool:
        return all(-step in self.board.steps for step in self.board.steps)
