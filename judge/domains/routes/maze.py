"""One input of a grid problem, and whether the rules allow it."""

from collections.abc import Iterable

from msgspec import Struct

from judge.domains.routes.rules import CHECKPOINT, CORNERS, MARKED, OPEN, WALL, Rules, tile_name

Cell = tuple[int, int]


class Maze(Struct, frozen=True):
    rows: tuple[str, ...]  # in the tiles of judge.domains.routes.rules; the tile under a marker is OPEN
    starts: tuple[Cell, ...]  # in reading order
    goals: tuple[Cell, ...]  # likewise; under `goal: border` there may be none
    breaks: int = 0  # k: how many times a route may enter a wall

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def area(self) -> int:
        return self.height * self.width

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows) and 0 <= cell[1] < len(self.rows[0])

    def tile(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def find(self, tile: str) -> list[Cell]:
        return cells_holding(self.rows, tile)


def cells_holding(rows: Iterable[str], tile: str) -> list[Cell]:
    return [(r, c) for r, row in enumerate(rows) if tile in row for c, held in enumerate(row) if held == tile]


def painted(rows: Iterable[str], tiles: Iterable[tuple[Cell, str]]) -> tuple[str, ...]:
    """Returns the rows with these cells changed to these tiles."""
    canvas = [list(row) for row in rows]
    for (r, c), tile in tiles:
        canvas[r][c] = tile
    return tuple(map("".join, canvas))


def corner(place: str, height: int, width: int) -> Cell:
    return (0 if place.startswith("top") else height - 1, 0 if place.endswith("left") else width - 1)


def border(height: int, width: int) -> list[Cell]:
    sides = {(r, c) for r in range(height) for c in (0, width - 1)}
    return sorted(sides | {(r, c) for r in (0, height - 1) for c in range(width)})


def make_maze(
    rules: Rules,
    rows: Iterable[str],
    starts: Iterable[Cell] = (),
    goals: Iterable[Cell] = (),
    breaks: int = 0,
) -> Maze:
    """Makes a maze. An end that the rules fix (a corner, the border) replaces the one that is given."""
    rows = tuple(rows)
    size = len(rows), len(rows[0])
    starts = {corner(rules.start, *size)} if rules.start in CORNERS else set(starts)
    if rules.goal in CORNERS:
        goals = [corner(rules.goal, *size)]
    elif rules.goal == "border":
        goals = [(r, c) for r, c in border(*size) if rows[r][c] != WALL and (r, c) not in starts]
    return Maze(rows, tuple(sorted(starts)), tuple(sorted(set(goals))), breaks)


def size_flaw(rules: Rules, height: int, width: int, breaks: int) -> str | None:
    for name, value, (least, most) in (
        ("the number of rows", height, rules.row_range),
        ("the number of columns", width, rules.column_range),
        ("k", breaks, rules.break_range),
    ):
        if not least <= value <= most:
            return f"{name} must be from {least} to {most}, not {value}"
    return "the grid must be square" if rules.square and height != width else None


def layout_flaw(rules: Rules, maze: Maze) -> str | None:
    """Returns why the rules forbid this maze, or None. It does not check that there is a route."""
    if flaw := size_flaw(rules, maze.height, maze.width if maze.rows else 0, maze.breaks):
        return flaw
    if any(len(row) != maze.width for row in maze.rows):
        return "the rows differ in length"
    tiles = "".join(maze.rows)
    if foreign := set(tiles) - set(rules.tiles):
        return f"these rules have no place for {tile_name(min(foreign))}"
    if (checkpoints := tiles.count(CHECKPOINT)) > rules.checkpoints:
        return f"there may be at most {rules.checkpoints} checkpoints, not {checkpoints}"
    return _ends_flaw(rules, maze)


def _ends_flaw(rules: Rules, maze: Maze) -> str | None:
    if maze != make_maze(rules, maze.rows, maze.starts, maze.goals, maze.breaks):
        return "the start or the goal is not where the rules put it"
    for end, place, cells, may_be_wall in (
        ("start", rules.start, maze.starts, rules.allows_wall_at("start")),
        ("goal", rules.goal, maze.goals, rules.allows_wall_at("goal")),
    ):
        if place == "border":
            continue
        if not cells or (len(cells) > 1 and place != "markers"):
            how_many = "at least" if place == "markers" else "exactly"
            return f"there must be {how_many} one {end}, not {len(cells)}"
        allowed = OPEN if place in MARKED else OPEN + "".join(rules.terrain) + WALL * may_be_wall
        for cell in cells:
            if cell not in maze:
                return f"the {end} {cell} is outside the grid"
            if maze.tile(cell) not in allowed:
                return f"the {end} {cell} must not be {tile_name(maze.tile(cell))}"
    apart = rules.distinct_ends or rules.start in MARKED or rules.goal in MARKED
    if apart and not set(maze.starts).isdisjoint(maze.goals):
        return "the start and the goal must be different cells"
    return None
