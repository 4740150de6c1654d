"""A maze ready to draw, with the routes that explain a failure."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from judge.domains.routes.check.routes import trace
from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.rules import CHECKPOINT, DOORS, KEYS, OPEN, Rules
from judge.domains.routes.solve.search import search

Route = tuple[Cell | None, ...]  # None stands for a stretch that lies outside the window

# Results are stored with their pictures, so a larger maze shows only a window of this many cells a side.
WINDOW = 36


class Feature(Struct, frozen=True, array_like=True):
    kind: Literal["cost", "key", "door"]
    label: str  # the cost, or the symbol that the problem's input uses


class Picture(Struct, frozen=True, omit_defaults=True):
    """Every cell is counted from the window's top left corner."""

    rows: tuple[str, ...]  # "." is open, "#" is a wall, and any other symbol is in `features`
    right_route: Route = ()
    submitted_route: Route = ()
    illegal_step: Cell | None = None  # may lie just outside the maze
    starts: tuple[Cell, ...] = ()
    goals: tuple[Cell, ...] = ()
    checkpoints: tuple[Cell, ...] = ()
    features: dict[str, Feature] = {}
    answer: Literal["route", "marks", "visits"] = "route"  # submitted marks have no order
    origin: Cell = (0, 0)  # where the window lies in the maze
    size: Cell | None = None  # the whole maze's rows and columns, if the window shows only a part


def picture_of(rules: Rules, maze: Maze, output: str | None = None) -> Picture:
    """The maze with a right route, and with the route in `output` as far as its first illegal step."""
    solution = search(rules, maze)
    visits = rules.answer == "visit-order"
    right = solution.visited if visits else solution.route
    submitted, illegal = _submitted(rules, maze, output, right)

    focus = illegal or next((a for a, b in zip(submitted, right, strict=False) if a != b), maze.starts[0])
    top, left = (
        max(0, min(at - WINDOW // 2, side - WINDOW))
        for at, side in zip(focus, (maze.height, maze.width), strict=True)
    )
    rows = [row[left : left + WINDOW] for row in maze.rows[top : top + WINDOW]]
    height, width = len(rows), len(rows[0])

    def seen(cells: Sequence[Cell]) -> tuple[Cell, ...]:
        return tuple((r - top, c - left) for r, c in cells if 0 <= r - top < height and 0 <= c - left < width)

    def beside(cell: Cell) -> Cell:
        """A step far out of the maze is drawn just past its edge."""
        return max(-1, min(cell[0] - top, height)), max(-1, min(cell[1] - left, width))

    def clipped(cells: Sequence[Cell]) -> Route:
        route: list[Cell | None] = []
        for r, c in cells:
            if (0 <= r - top < height and 0 <= c - left < width) or (r, c) == illegal:
                route.append(beside((r, c)))
            elif route and route[-1]:
                route.append(None)
        return tuple(route[: 2 * WINDOW * WINDOW])

    tiles = set("".join(rows))
    features = {tile: Feature("cost", str(cost)) for tile, cost in rules.terrain.items() if tile in tiles}
    features |= {tile: Feature("key", rules.symbols[tile]) for tile in KEYS if tile in tiles}
    features |= {tile: Feature("door", rules.symbols[tile]) for tile in DOORS if tile in tiles}
    return Picture(
        rows=tuple(row.replace(CHECKPOINT, OPEN) for row in rows),
        right_route=clipped(right),
        submitted_route=clipped(submitted),
        illegal_step=illegal and beside(illegal),
        starts=seen(maze.starts),
        goals=seen(maze.goals),
        checkpoints=seen(maze.find(CHECKPOINT)),
        features=features,
        answer="visits" if visits else "marks" if rules.answer == "matrix" else "route",
        origin=(top, left),
        size=(maze.height, maze.width) if height * width < maze.area else None,
    )


def _submitted(
    rules: Rules, maze: Maze, output: str | None, right: Sequence[Cell]
) -> tuple[Sequence[Cell], Cell | None]:
    if output is None:
        return (), None
    traced = trace(rules, maze, output.encode(errors="replace"))
    cells, wrong = traced.cells, traced.illegal
    if rules.answer == "visit-order":
        wrong = next((n for n, cell in enumerate(cells) if n >= len(right) or cell != right[n]), None)
    if wrong is None:
        return cells, None
    return cells if rules.answer == "matrix" else cells[: wrong + 1], cells[wrong]
