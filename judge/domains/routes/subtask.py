"""Infers a subtask's limits from its tests, because the author states them only in prose."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import pairwise

from judge.domains.routes.generate.recipes import Recipe, side_ranges
from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.rules import CHECKPOINT, WALL, Rules
from judge.domains.routes.solve.search import search

Feature = Callable[[Maze], bool]  # something that a subtask may promise to leave out


def subtask_of(rules: Rules, tests: Sequence[Maze], lines: Sequence[object]) -> Callable[[Maze], bool]:
    """Returns a check that a maze keeps whatever a group with these tests and test lines may promise.

    Only a line of random mazes shows that the walls are free, and only at the sizes that it asks for.
    The maze must also have no feature that all the tests lack.
    """
    sizes = [_sizes(rules, line) for line in lines if isinstance(line, Recipe) and _has_free_walls(line)]
    tests = sorted(tests, key=lambda maze: maze.area)
    ranges = [(min(values), max(values)) for values in zip(*map(_quantities, tests), strict=True)]
    features = _features(rules)

    @cache
    def shown(feature: Feature) -> bool:
        return any(map(feature, tests))

    def fits(maze: Maze) -> bool:
        if not (tests and any(maze.height in rows and maze.width in columns for rows, columns in sizes)):
            return False
        pairs = zip(_quantities(maze), ranges, strict=True)
        within = all(least <= value <= most for value, (least, most) in pairs)
        return within and all(shown(feature) for feature in features if feature(maze))

    return fits


def _has_free_walls(line: Recipe) -> bool:
    return line.shape in ("random", "tricky") and line.density is None and not line.blocked


def _sizes(rules: Rules, line: Recipe) -> list[range]:
    """Returns the numbers of rows and of columns that a line allows. `max` shows that a side has no limit."""
    sides = zip(side_ranges(rules, line), rules.side_ranges, strict=True)
    return [range(least if high >= most else low, high + 1) for (low, high), (least, most) in sides]


def _quantities(maze: Maze) -> tuple[int, ...]:
    return maze.breaks, "".join(maze.rows).count(CHECKPOINT)


def _features(rules: Rules) -> list[Feature]:
    """Returns the features, with those that need a search last."""
    route = cache(lambda maze: search(rules, maze).route)
    return [
        *(partial(_holds, tile) for tile in rules.tiles),
        lambda maze: maze.height > maze.width,
        lambda maze: maze.height < maze.width,
        lambda maze: min(maze.height, maze.width) > 1,
        lambda maze: maze.height % 2 == 0 or maze.width % 2 == 0,
        lambda maze: len(maze.starts) > 1,
        lambda maze: len(maze.goals) > 1,
        lambda maze: maze.starts != ((0, 0),),
        lambda maze: maze.goals != ((maze.height - 1, maze.width - 1),),
        lambda maze: not set(maze.starts).isdisjoint(maze.goals),
        lambda maze: WALL in map(maze.tile, maze.starts),
        lambda maze: WALL in map(maze.tile, maze.goals),
        _has_loop,
        lambda maze: bool(route(maze)),
        lambda maze: not route(maze),
        lambda maze: any(
            after[0] < before[0] or after[1] < before[1] for before, after in pairwise(route(maze))
        ),
    ]


def _holds(tile: str, maze: Maze) -> bool:
    return any(tile in row for row in maze.rows)


def _has_loop(maze: Maze) -> bool:
    """Says whether two paths join some pair of cells. A subtask may promise that the cells form a tree."""
    parents: dict[Cell, Cell] = {}

    def root(cell: Cell) -> Cell:
        while parents[cell] != cell:
            parents[cell] = parents[parents[cell]]
            cell = parents[cell]
        return cell

    for r, row in enumerate(maze.rows):
        for c, tile in enumerate(row):
            if tile == WALL:
                continue
            roots = [root(cell) for cell in ((r - 1, c), (r, c - 1)) if cell in parents]
            if len(set(roots)) < len(roots):
                return True
            for cell in (*roots, (r, c)):
                parents[cell] = roots[0] if roots else cell
    return False
