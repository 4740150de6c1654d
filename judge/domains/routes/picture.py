"""Makes the picture of a maze, with the routes that explain a failure."""

from collections.abc import Sequence

from judge.domains.routes.check.routes import read_printed_route
from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.rules import CHECKPOINT, DOORS, GOAL, KEYS, OPEN, START, Rules
from judge.domains.routes.solve.search import search
from judge.pictures.picture import WINDOW, Feature, Picture, Route


def picture_of(rules: Rules, maze: Maze, output: str | None = None) -> Picture:
    """Returns the maze with a right route, and with the route in `output` up to its first illegal step."""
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
        """Moves a cell that is far outside the window to just past its edge."""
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
        start_symbol=rules.symbols.get(START, "S"),
        goal_symbol=rules.symbols.get(GOAL, "G"),
        checkpoint_symbol=rules.symbols.get(CHECKPOINT, "*"),
    )


def _submitted(
    rules: Rules, maze: Maze, output: str | None, right: Sequence[Cell]
) -> tuple[Sequence[Cell], Cell | None]:
    if output is None:
        return (), None
    printed = read_printed_route(rules, maze, output.encode(errors="replace"))
    cells, wrong = printed.cells, printed.illegal
    if rules.answer == "visit-order":
        wrong = next((n for n, cell in enumerate(cells) if n >= len(right) or cell != right[n]), None)
    if wrong is None:
        return cells, None
    return cells if rules.answer == "matrix" else cells[: wrong + 1], cells[wrong]
