"""Infers a subtask's limits from its tests, because the author states them only in prose."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import pairwise

from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.rules import CHECKPOINT, WALL, Rules
from judge.domains.routes.solve.search import search

Feature = Callable[[Maze], bool]  # something that a subtask may promise to leave out


def subtask_of(rules: Rules, tests: Sequence[Maze]) -> Callable[[Maze], bool]:
    """Returns a check that a maze is within the tests' sizes, and has no feature that they all lack."""
    tests = sorted(tests, key=lambda maze: maze.area)
    ranges = [(min(values), max(values)) for values in zip(*map(_quantities, tests), strict=True)]
    if tests and (ranges[0][1], ranges[1][1]) == (rules.row_range[1], rules.column_range[1]):
        ranges[:3] = [(0, most) for _, most in ranges[:3]]  # the largest size shows that size is not limited
    features = _features(rules)

    @cache
    def shown(feature: Feature) -> bool:
        return any(map(feature, tests))

    def fits(maze: Maze) -> bool:
        pairs = zip(_quantities(maze), ranges, strict=True)
        within = bool(tests) and all(least <= value <= most for value, (least, most) in pairs)
        return within and all(shown(feature) for feature in features if feature(maze))

    return fits


def _quantities(maze: Maze) -> tuple[int, ...]:
    return maze.height, maze.width, maze.area, maze.breaks, "".join(maze.rows).count(CHECKPOINT)


def _features(rules: Rules) -> list[Feature]:
    """Returns the features, with those that need a search last."""
    route = cache(lambda maze: search(rules, maze).route)
    return [
        *(partial(_holds, tile) for tile in rules.tiles),
        lambda maze: maze.height > maze.width,
        lambda maze: maze.height < maze.width,
        lambda maze: min(maze.height, maze.width) > 1,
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
