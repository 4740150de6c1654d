"""Makes the smaller and simpler mazes that the shrinker tries."""

from collections.abc import Iterator

from msgspec.structs import replace

from judge.domains.routes.maze import Cell, Maze, make_maze, painted
from judge.domains.routes.rules import OPEN, WALL, Rules
from judge.domains.routes.validity import flaw, refit


def weight(maze: Maze) -> tuple[int, int, int]:
    """Returns a sort key: the cells, then the special tiles, starts and breaks, then the walls."""
    tiles = "".join(maze.rows)
    walls = tiles.count(WALL)
    specials = len(tiles) - walls - tiles.count(OPEN) + len(maze.starts) + maze.breaks
    return maze.area, specials, walls


class MazeSimplifier:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def simpler(self, case: Maze) -> Iterator[Maze]:
        return _simpler(self.rules, case)

    def flaw(self, case: Maze) -> str | None:
        return flaw(self.rules, case)


def _simpler(rules: Rules, maze: Maze) -> Iterator[Maze]:
    """Yields simpler mazes, the largest change first. Each has less weight, so shrinking ends."""
    for rows, columns in _cuts(rules, maze):
        if smaller := _without(rules, maze, rows, columns):
            yield smaller
    if rules.start == "markers":
        yield from (replace(maze, starts=_except(maze.starts, cell)) for cell in maze.starts)
    if rules.goal == "markers":
        yield from (replace(maze, goals=_except(maze.goals, cell)) for cell in maze.goals)
    yield from (replace(maze, breaks=breaks) for breaks in (0, 1, maze.breaks - 1) if breaks < maze.breaks)
    for cells in _clearings(maze):
        rows_ = painted(maze.rows, ((cell, OPEN) for cell in cells))
        yield make_maze(rules, rows_, maze.starts, maze.goals, maze.breaks)


def _except(cells: tuple[Cell, ...], dropped: Cell) -> tuple[Cell, ...]:
    return tuple(cell for cell in cells if cell != dropped)


def _bands(length: int) -> list[range]:
    """Returns ranges to remove: halves, then quarters and so on, down to single lines."""
    bands, size = [], length // 2
    while size:
        bands += [range(max(end - size, 0), end) for end in range(length, 0, -size)]
        size //= 2
    return bands


def _cuts(rules: Rules, maze: Maze) -> list[tuple[range, range]]:
    """Returns the ranges of rows and columns to try removing."""
    rows, columns = _bands(maze.height), _bands(maze.width)
    if rules.square:
        return [(down, across) for down in rows for across in columns if len(down) == len(across)]
    cuts = [(band, range(0)) for band in rows] + [(range(0), band) for band in columns]
    return sorted(cuts, key=lambda cut: -len(cut[0]) * maze.width - len(cut[1]) * maze.height)


def _without(rules: Rules, maze: Maze, rows: range, columns: range) -> Maze | None:
    """Removes these rows and columns. A start or goal inside them moves to the edge of the cut."""
    kept = tuple(
        row[: columns.start] + row[columns.stop :]
        for number, row in enumerate(maze.rows)
        if number not in rows
    )

    def moved(place: int, cut: range, length: int) -> int:
        return place if place < cut.start else min(max(place - len(cut), cut.start), length - 1)

    def ends(cells: tuple[Cell, ...]) -> list[Cell]:
        return [(moved(r, rows, len(kept)), moved(c, columns, len(kept[0]))) for r, c in cells]

    smaller = make_maze(rules, kept, ends(maze.starts), ends(maze.goals), maze.breaks)
    return refit(rules, smaller)


def _clearings(maze: Maze) -> Iterator[list[Cell]]:
    """Yields sets of cells to make open: all that are not, then half of them, and so on down to one."""
    cells = [(r, c) for r, row in enumerate(maze.rows) for c, tile in enumerate(row) if tile != OPEN]
    if cells:
        yield cells
    for band in _bands(len(cells)):
        yield cells[band.start : band.stop]
