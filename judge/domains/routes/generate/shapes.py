"""Layouts of walls. Each makes the way between the top-left and the bottom-right corner a long one."""

from collections.abc import Callable
from functools import partial
from itertools import cycle, product

from judge.core.random import SeededRandom
from judge.domains.routes.generate.recipes import Recipe, Shape
from judge.domains.routes.maze import Cell
from judge.domains.routes.rules import MOVE_SETS, OPEN, WALL
from judge.domains.routes.solve.board import Board

Rows = list[str]
Layout = Callable[[int, int, SeededRandom], Rows]
OPEN_BYTE, WALL_BYTE = ord(OPEN), ord(WALL)
_TIP_SPACING = 4  # of an H tree: the least that keeps its branches apart


def lay_walls(recipe: Recipe, height: int, width: int, rng: SeededRandom) -> Rows:
    if recipe.shape == "random":
        return scattered(height, width, rng, recipe.density)
    if min(height, width) < 3:  # no room for a corridor to turn in
        return open_room(height, width, rng)
    return LAYOUTS[recipe.shape](height, width, rng)


def scattered(height: int, width: int, rng: SeededRandom, density: float | None) -> Rows:
    random = rng.random
    density = 0.15 + 0.25 * random() if density is None else density
    return ["".join([WALL if random() < density else OPEN for _ in range(width)]) for _ in range(height)]


def open_room(height: int, width: int, rng: SeededRandom) -> Rows:
    return [OPEN * width] * height


def rooms(height: int, width: int, rng: SeededRandom) -> Rows:
    """Splits the area again and again by a wall with one doorway.

    Walls lie on odd lines, and doorways on even ones.
    """
    board = _solid(height, width, OPEN)
    largest = max(3, min(height, width) // 8)
    pending = [(board.index((0, 0)), height, width, board.stride, 1)]
    while pending:
        origin, length, breadth, along, across = pending.pop()
        if length < breadth:
            length, breadth, along, across = breadth, length, across, along
        if length > largest:
            split = 2 * rng.between(0, length // 2 - 1) + 1
            first = origin + split * along
            board.tiles[first : first + breadth * across : across] = WALL.encode() * breadth
            board.tiles[first + 2 * rng.between(0, breadth // 2) * across] = OPEN_BYTE
            pending.append((origin, split, breadth, along, across))
            pending.append((first + along, length - split - 1, breadth, along, across))
    return list(board.rows())


def corridors(height: int, width: int, rng: SeededRandom, *, loops: float) -> Rows:
    """Carves a maze depth first. Each dead end is opened to a neighbour with probability `loops`."""
    board = _solid(height, width, WALL)
    tiles, random = board.tiles, rng.random
    steps = [step // 2 for step in board.steps]
    trail = [board.index((height // 4 * 2, width // 4 * 2))]
    tiles[trail[0]] = OPEN_BYTE
    advancing = True
    while trail:
        here = trail[-1]
        if ways := [step for step in steps if tiles[here + 2 * step] == WALL_BYTE]:
            step = ways[int(random() * len(ways))]
            tiles[here + step] = tiles[here + 2 * step] = OPEN_BYTE
            trail.append(here + 2 * step)
        else:
            if advancing and random() < loops:
                walls = [step for step in steps if tiles[here + step] == WALL_BYTE]
                tiles[here + rng.pick(walls)] = OPEN_BYTE
            trail.pop()
        advancing = bool(ways)
    return list(board.rows())


def spiral(height: int, width: int, rng: SeededRandom) -> Rows:
    """Two arms wind in from opposite corners and meet in the middle."""
    board = _solid(height, width, WALL)
    tiles = board.tiles
    tips = [board.index((0, 0)), board.index((height - 1, width - 1))]
    for tip in tips:
        tiles[tip] = OPEN_BYTE
    for step in cycle(step // 2 for step in board.steps):
        before = tips.copy()
        for arm, heading in (0, step), (1, -step):
            while tiles[tips[arm] + 2 * heading] == WALL_BYTE:
                tiles[tips[arm] + heading] = tiles[tips[arm] + 2 * heading] = OPEN_BYTE
                tips[arm] += 2 * heading
        if tips == before:
            break
    (r1, c1), (r2, c2) = map(board.cell, tips)
    joint = [(r1, c) for c in range(min(c1, c2), max(c1, c2) + 1)]
    for cell in joint + [(r, c2) for r in range(min(r1, r2), max(r1, r2) + 1)]:
        tiles[board.index(cell)] = OPEN_BYTE
    return list(board.rows())


def serpentine(height: int, width: int, rng: SeededRandom) -> Rows:
    lane, wall = OPEN * width, WALL * (width - 1)
    return [(lane, wall + OPEN, lane, OPEN + wall)[r % 4] for r in range(height)]


def branching(height: int, width: int, rng: SeededRandom) -> Rows:
    """An H tree. Thousands of its tips are equally far from a corner, so a search's queue grows very long."""
    board = _solid(height, width, WALL)

    def join(one: Cell, other: Cell) -> None:
        for cell in product(range(one[0], other[0] + 1), range(one[1], other[1] + 1)):
            board.tiles[board.index(cell)] = OPEN_BYTE

    def tree(rows: range, columns: range, sideways: bool) -> Cell:
        """Lays out a tree with a tip at each of these rows and columns, and returns its centre."""
        if len(rows) == len(columns) == 1:
            return rows[0], columns[0]
        half = len(columns if sideways else rows) // 2
        if not half:
            return tree(rows, columns, not sideways)
        if sideways:
            left = tree(rows, columns[:half], False)
            join(left, tree(rows, columns[half:], False))
            return left[0], columns[half] - _TIP_SPACING // 2
        top = tree(rows[:half], columns, True)
        join(top, tree(rows[half:], columns, True))
        return rows[half] - _TIP_SPACING // 2, top[1]

    rows, columns = range(0, height, _TIP_SPACING), range(0, width - 2, _TIP_SPACING)
    tree(rows, columns, True)
    join((0, columns[-1]), (0, width - 1))  # the way out leaves from a tip that looks far from it
    join((0, width - 1), (height - 1, width - 1))
    return list(board.rows())


def _solid(height: int, width: int, tile: str) -> Board:
    return Board([tile * width] * height, [(2 * down, 2 * right) for down, right in MOVE_SETS[4]])


def _on_odd_sides(layout: Layout) -> Layout:
    """Adapts a layout that needs odd sides.

    For an even side it repeats a line of walls, which adds no route.
    """

    def stretched(height: int, width: int, rng: SeededRandom) -> Rows:
        rows = layout(height - 1 + height % 2, width - 1 + width % 2, rng)
        rows = rows[:2] + rows[1:] if height % 2 == 0 else rows
        return [row[:2] + row[1:] for row in rows] if width % 2 == 0 else rows

    return stretched


LAYOUTS: dict[Shape, Layout] = {
    "open": open_room,
    "rooms": _on_odd_sides(rooms),
    "perfect": _on_odd_sides(partial(corridors, loops=0)),
    "braided": _on_odd_sides(partial(corridors, loops=0.7)),
    "spiral": _on_odd_sides(spiral),
    "branching": branching,
    "serpentine": _on_odd_sides(serpentine),
}
