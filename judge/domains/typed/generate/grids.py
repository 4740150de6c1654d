"""Fills grids: patterns and mazes for a few symbols, slopes and winding paths for a wide range of numbers."""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import Any

from judge.core.random import SeededRandom
from judge.domains.routes.generate.shapes import LAYOUTS
from judge.domains.routes.rules import WALL
from judge.domains.typed.expressions import Scope
from judge.domains.typed.generate.numbers import Unmet, picks
from judge.domains.typed.generate.sequences import arranged
from judge.domains.typed.kinds import Choice, Grid
from judge.domains.typed.shapes import Plan, symbols_of

Rows = list[list[Any]]


def grid(kind: Grid, scope: Scope, plan: Plan, rng: SeededRandom, draw: Callable[[int], list[Any]]) -> Rows:
    """Builds a grid. `draw` gives a number of cells with no pattern."""
    height, width = kind.height.at(scope)[0], kind.width.at(scope)[0]
    margin = 1 if kind.border else 0
    inner = max(0, height - 2 * margin), max(0, width - 2 * margin)
    symbols = symbols_of(kind)
    if not all(inner):
        rows: Rows = [[] for _ in range(inner[0])]
    elif symbols:
        rows = _of_symbols(symbols, *inner, plan, rng)
    else:
        rows = _of_quantities(draw(inner[0] * inner[1]), *inner, plan, rng)
    if kind.border:
        wall = kind.border[0]
        rows = [[wall] * width, *([wall, *row, wall][:width] for row in rows), [wall] * width][:height]
    _place_counted(kind, rows, scope, plan, rng)
    if kind.border[1:] and rows:
        _open_border(kind, rows, rng)
    return rows


def _cut(cells: list[Any], width: int) -> Rows:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _walls(shape: str, height: int, width: int, rng: SeededRandom) -> list[list[bool]] | None:
    if shape in ("open", "equal"):
        return [[False] * width] * height
    if shape == "checkered":
        return [[(r + c) % 2 == 1 for c in range(width)] for r in range(height)]
    if shape == "blobs":
        side = max(2, min(height, width) // 12)
        coarse = [[rng.chance(0.45) for _ in range(width // side + 2)] for _ in range(height // side + 2)]
        shifts = [rng.between(0, side - 1) for _ in range(height)]
        return [[coarse[r // side][(c + shifts[r]) // side] for c in range(width)] for r in range(height)]
    for name, layout in LAYOUTS.items():
        if name == shape and min(height, width) >= 3:
            return [[cell == WALL for cell in row] for row in layout(height, width, rng)]
    return None


def _of_symbols(symbols: Choice, height: int, width: int, plan: Plan, rng: SeededRandom) -> Rows:
    options = list(symbols.options)
    if plan.values in ("least", "greatest"):
        return [[options[0 if plan.values == "least" else -1]] * width for _ in range(height)]
    walls = _walls(plan.shape, height, width, rng) if len(options) > 1 else None
    if walls is None:
        # Which symbol is a wall is not known, so each input has its own proportions.
        weights = symbols.weights or [rng.pick((1, 2, 3, 6)) for _ in options]
        return _cut(picks(options, weights, height * width, rng), width)
    if symbols.weights:
        options.sort(key=lambda option: -symbols.weights[symbols.options.index(option)])
    pairs = list(permutations(options[:3], 2))
    pair = pairs[0 if symbols.weights and plan.shape != "equal" else plan.variant % len(pairs)]
    rows = [[pair[wall] for wall in row] for row in walls]
    if plan.shape != "equal":
        unused = [option for option in options if option not in pair]
        _scatter(rows, unused or (pair[1:] if plan.shape == "open" else ()), options, symbols, rng)
    return rows


def _scatter(rows: Rows, rare: Sequence[Any], options: list[Any], symbols: Choice, rng: SeededRandom) -> None:
    """Puts each rare symbol into a pattern once."""
    height, width = len(rows), len(rows[0])
    for option in rare:
        rows[rng.between(0, height - 1)][rng.between(0, width - 1)] = option
    if height * width <= 400:  # a small pattern tells more with a few cells changed
        for option in picks(options, symbols.weights, rng.between(0, 3), rng):
            rows[rng.between(0, height - 1)][rng.between(0, width - 1)] = option


def _of_quantities(cells: list[Any], height: int, width: int, plan: Plan, rng: SeededRandom) -> Rows:
    if plan.shape == "snake":
        return [row[:: -1 if r % 2 else 1] for r, row in enumerate(_cut(sorted(cells), width))]
    walls = None if plan.shape in ("equal", "open") else _walls(plan.shape, height, width, rng)
    if walls is None:
        return _cut(arranged(cells, plan.shape, (), rng), width)
    cells.sort()
    ends = cells[: len(cells) // 20 + 1], cells[-(len(cells) // 20) - 1 :]
    return [[rng.pick(ends[wall]) for wall in row] for row in walls]


def _place_counted(kind: Grid, rows: Rows, scope: Scope, plan: Plan, rng: SeededRandom) -> None:
    """Places the symbols whose count is given. In a large grid, the first two lie in opposite corners."""
    margin = 1 if kind.border else 0
    height, width = len(rows), len(rows[0]) if rows else 0
    inside = range(margin, height - margin), range(margin, width - margin)
    room = len(inside[0]) * len(inside[1])
    spare = room - sum(allowed.at(scope)[0] for _, allowed in kind.counts)
    wanted = []
    for symbol, allowed in (count for count in kind.counts if count[0] not in kind.pairs):
        low, high = allowed.at(scope)
        extra = rng.between(0, max(0, min(high - low, spare, rng.pick((1, 3, room // 4)))))
        wanted += [symbol] * (low + extra)
        spare -= extra
    if kind.pairs:
        wanted += 2 * rng.sample(kind.pairs, rng.between(0, max(0, min(len(kind.pairs), (spare + 2) // 4))))
    if len(wanted) > room:
        raise Unmet("the grid is too small for the symbols that it must hold")
    places = dict.fromkeys([0, room - 1] if room > 400 and plan.shape != "random" else [])
    if 2 * len(wanted) > room:
        places = dict.fromkeys(rng.sample(range(room), len(wanted)))
    while len(places) < len(wanted):
        places[rng.between(0, room - 1)] = None
    for symbol, place in zip(wanted, places, strict=False):
        row, column = divmod(place, len(inside[1]))
        rows[row + margin][column + margin] = symbol


def _open_border(kind: Grid, rows: Rows, rng: SeededRandom) -> None:
    """Puts the border's other symbols on it, such as the exits of a walled maze."""
    height, width = len(rows), len(rows[0])
    inside = [(r, c) for r in range(1, height - 1) for c in range(1, width - 1)]
    for symbol in kind.border[1:] if inside else ():
        counted = symbol in dict(kind.counts)
        starts = (
            [(r, c) for r, c in inside if rows[r][c] == symbol]
            if counted
            else rng.sample(inside, rng.between(0, 3))
        )
        for r, c in starts:
            y, x = rng.pick([(0, c), (height - 1, c), (r, 0), (r, width - 1)])
            if rows[y][x] == kind.border[0]:
                rows[r][c], rows[y][x] = rows[y][x] if counted else rows[r][c], symbol
