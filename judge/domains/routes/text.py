"""Writes a maze as a program's input, and parses it back. The parser is also the input validator."""

import re
from functools import lru_cache

from judge.domains.interface import InvalidInput
from judge.domains.routes.maze import Cell, Maze, cells_holding, make_maze, painted, size_flaw
from judge.domains.routes.rules import GOAL, MARKED, OPEN, START, WALL, Rules
from judge.domains.routes.validity import flaw

NUMBER = re.compile(r"-?[0-9]{1,9}")


def header_names(rules: Rules) -> list[str]:
    names = ["n"] if rules.square else ["n", "m"]
    return [*names, "k"] if rules.breakable else names


def coordinate_names(rules: Rules) -> list[str]:
    start = ["r1", "c1"] if rules.start == "coordinates" else []
    return [*start, "r2", "c2"] if rules.goal == "coordinates" else start


def listed_tiles(rules: Rules) -> list[str]:
    """Returns the tiles that `form: wall-list` gives in a second list, after the walls."""
    return [tile for tile in rules.symbols if tile not in (OPEN, WALL)]


def marked_rows(rules: Rules, maze: Maze) -> tuple[str, ...]:
    """Returns the maze's rows with START and GOAL where the rules mark them."""
    markers = [(cell, START) for cell in maze.starts if rules.start in MARKED]
    markers += [(cell, GOAL) for cell in maze.goals if rules.goal in MARKED]
    return painted(maze.rows, markers) if markers else maze.rows


def symbol_rows(rules: Rules, maze: Maze) -> list[str]:
    """Returns the maze's rows in the problem's own symbols, without spaces."""
    table = str.maketrans(rules.symbols)
    return [row.translate(table) for row in marked_rows(rules, maze)]


def render(rules: Rules, maze: Maze) -> str:
    header = {"n": maze.height, "m": maze.width, "k": maze.breaks}
    lines = [" ".join(str(header[name]) for name in header_names(rules))]
    given = maze.starts * (rules.start == "coordinates") + maze.goals * (rules.goal == "coordinates")
    if given:
        lines.append(" ".join(f"{r} {c}" for r, c in given))
    if rules.form == "wall-list":
        walls = maze.find(WALL)
        lines += [str(len(walls)), *(f"{r} {c}" for r, c in walls)]
        if tiles := listed_tiles(rules):
            rows = marked_rows(rules, maze)
            others = sorted(cell for tile in tiles for cell in cells_holding(rows, tile))
            lines += [str(len(others)), *(f"{r} {c} {rules.symbols[rows[r][c]]}" for r, c in others)]
    else:
        rows = tuple(symbol_rows(rules, maze))
        lines += map(" ".join, rows) if rules.form == "spaced" else rows
    return "\n".join(lines) + "\n"


@lru_cache(maxsize=1)  # a test is read for a function's arguments, again for its value, and again to check
def parse(rules: Rules, text: str) -> Maze:
    """Parses an input. Raises InvalidInput.

    A byte-order mark, the kind of line ends, blank lines and extra spaces make no difference.
    """
    reader = _Reader(text)
    header = reader.numbers(header_names(rules))
    height, width, breaks = header["n"], header.get("m", header["n"]), header.get("k", 0)
    if problem := size_flaw(rules, height, width, breaks):
        raise reader.error(problem)
    given = reader.numbers(names) if (names := coordinate_names(rules)) else {}
    read = _read_lists if rules.form == "wall-list" else _read_rows
    rows = read(rules, reader, height, width)
    reader.finish()

    starts = [(given["r1"], given["c1"])] if "r1" in given else cells_holding(rows, START)
    goals = [(given["r2"], given["c2"])] if "r2" in given else cells_holding(rows, GOAL)
    unmarked = (row.replace(START, OPEN).replace(GOAL, OPEN) for row in rows)
    maze = make_maze(rules, unmarked, starts, goals, breaks)
    if problem := flaw(rules, maze):
        raise InvalidInput(problem)
    return maze


class _Reader:
    def __init__(self, text: str) -> None:
        lines = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
        self.lines = ((number, words) for number, line in lines if (words := line.split()))
        self.line = 0

    def error(self, message: str) -> InvalidInput:
        return InvalidInput(message, self.line)

    def words(self, wanted: str) -> list[str]:
        self.line, words = next(self.lines, (self.line + 1, []))
        if not words:
            raise self.error(f"the input ends where {wanted} should be")
        return words

    def numbers(self, names: list[str]) -> dict[str, int]:
        wanted = f"`{' '.join(names)}`"
        words = self.words(wanted)
        if len(words) != len(names) or not all(map(NUMBER.fullmatch, words)):
            raise self.error(f"expected whole numbers {wanted}, found {' '.join(words)[:40]!r}")
        return dict(zip(names, map(int, words), strict=True))

    def finish(self) -> None:
        if extra := next(self.lines, None):
            raise InvalidInput("the input goes on after the maze has ended", extra[0])


def _read_rows(rules: Rules, reader: _Reader, height: int, width: int) -> tuple[str, ...]:
    symbols = rules.symbols.values()
    table = str.maketrans({symbol: tile for tile, symbol in rules.symbols.items()})
    rows = []
    for number in range(1, height + 1):
        words = reader.words(f"row {number} of {height}")
        row = "".join(words)
        if unknown := set(row).difference(symbols):
            raise reader.error(f"{min(unknown)!r} is not one of the symbols {' '.join(symbols)}")
        if len(row) != width:
            raise reader.error(f"this row has {len(row)} cells, not {width}")
        if len(words) != (width if rules.form == "spaced" else 1):
            must = "must" if rules.form == "spaced" else "must not"
            raise reader.error(f"the cells of a row {must} have spaces between them")
        rows.append(row.translate(table))
    return tuple(rows)


def _read_lists(rules: Rules, reader: _Reader, height: int, width: int) -> tuple[str, ...]:
    listed: dict[Cell, str] = {}
    lists = [("w", "`r c`", {"": WALL})]
    if others := {rules.symbols[tile]: tile for tile in listed_tiles(rules)}:
        lists.append(("t", "`r c symbol`", others))
    for name, wanted, tiles in lists:
        if not 0 <= (count := reader.numbers([name])[name]) <= height * width:
            raise reader.error(f"{name} must be from 0 to {height * width}, not {count}")
        for _ in range(count):
            words = reader.words(wanted)
            tile = tiles.get(" ".join(words[2:]))
            if len(words) < 2 or not tile or not (NUMBER.fullmatch(words[0]) and NUMBER.fullmatch(words[1])):
                raise reader.error(f"expected {wanted}, found {' '.join(words)[:40]!r}")
            cell = int(words[0]), int(words[1])
            if not (0 <= cell[0] < height and 0 <= cell[1] < width):
                raise reader.error(f"the cell {cell} is outside the grid")
            if cell in listed:
                raise reader.error(f"the cell {cell} is listed twice")
            listed[cell] = tile
    return painted([OPEN * width] * height, listed.items())
