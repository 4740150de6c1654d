"""Draws a maze and its routes as text and as SVG. Every mark has its own shape, so none needs colour."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby, pairwise, zip_longest
from textwrap import wrap
from typing import Literal

from msgspec import Struct

from judge.pictures.picture import Cell, Picture, Route

_TERMINAL_COLUMNS = 76
_MAX_NUMBERED_CELLS = 400  # past this, a number in every cell is too small to read
_MAX_BADGES = 24
_ARROWS = {
    (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗", (0, -1): "←",
    (0, 1): "→", (1, -1): "↙", (1, 0): "↓", (1, 1): "↘",
}  # fmt: skip


class _Panel(Struct, frozen=True):
    """One copy of the maze with one route on it."""

    title: str
    route: Route
    style: Literal["line", "marks", "numbers"] = "line"
    submitted: bool = False
    illegal_step: Cell | None = None


def _panels(picture: Picture) -> list[_Panel]:
    visits = picture.answer == "visits"
    panels = []
    if picture.right_route:
        title = "Right order" if visits else "A right route"
        panels.append(_Panel(title, picture.right_route, "numbers" if visits else "line"))
    if picture.submitted_route or picture.illegal_step:
        title = {"route": "Your route", "marks": "Your marks", "visits": "Your order"}[picture.answer]
        style: Literal["line", "marks", "numbers"] = (
            "numbers" if visits else "marks" if picture.answer == "marks" else "line"
        )
        panels.append(_Panel(title, picture.submitted_route, style, True, picture.illegal_step))
    return panels or [_Panel("", ())]


def _steps(route: Route) -> Iterator[tuple[Cell, Cell]]:
    return ((here, there) for here, there in pairwise(route) if here and there)


def _numbers(picture: Picture, route: Route) -> dict[Cell, int]:
    """Numbers each cell by when it is first entered. Empty if the numbers would be false or too small."""
    if picture.size or len(picture.rows) * len(picture.rows[0]) > _MAX_NUMBERED_CELLS:
        return {}
    first = 1 if picture.answer == "visits" else 0
    return {cell: number for number, cell in reversed(list(enumerate(route, first))) if cell}


def _labels(picture: Picture) -> dict[Cell, str]:
    labels = {
        (row, column): picture.features[symbol].label
        for row, symbols in enumerate(picture.rows)
        for column, symbol in enumerate(symbols)
        if symbol in picture.features
    }
    labels |= dict.fromkeys(picture.checkpoints, picture.checkpoint_symbol)
    labels |= dict.fromkeys(picture.starts, picture.start_symbol)
    both = picture.start_symbol + picture.goal_symbol
    return labels | {goal: both if goal in picture.starts else picture.goal_symbol for goal in picture.goals}


def _is_inside(picture: Picture, cell: Cell) -> bool:
    return 0 <= cell[0] < len(picture.rows) and 0 <= cell[1] < len(picture.rows[0])


def legend(picture: Picture) -> str:
    """Returns one line of plain text that explains the picture's symbols."""

    def named(kind: str) -> str:
        return " ".join(sorted({it.label for it in picture.features.values() if it.kind == kind}))

    def walled(ends: tuple[Cell, ...]) -> str:
        return " (on a wall)" * any(picture.rows[r][c] == "#" for r, c in ends)

    parts = {
        f"{picture.start_symbol} start" + walled(picture.starts): picture.starts,
        f"{picture.goal_symbol} goal" + walled(picture.goals): picture.goals,
        f"{picture.checkpoint_symbol} checkpoint": picture.checkpoints,
        f"keys {named('key')}": named("key"),
        f"doors {named('door')}": named("door"),
        "numbers are costs": named("cost"),
        "✕ first wrong step": picture.illegal_step,
    }
    if picture.size:
        (top, left), (rows, columns) = picture.origin, picture.size
        bottom, right = top + len(picture.rows) - 1, left + len(picture.rows[0]) - 1
        parts[f"showing rows {top}–{bottom} and columns {left}–{right} of {rows}×{columns}"] = picture.size
    return ", ".join(part for part, shown in parts.items() if shown)


def text(picture: Picture) -> str:
    """Draws the maze and its legend, at most 76 columns wide. Panels stand side by side if they fit."""
    blocks = [_text_panel(picture, panel) for panel in _panels(picture)]
    widths = [max(map(len, block)) + 3 for block in blocks]
    if sum(widths) - 3 <= _TERMINAL_COLUMNS:
        lines = ["".join(map(str.ljust, parts, widths)) for parts in zip_longest(*blocks, fillvalue="")]
    else:
        lines = [line for block in blocks for line in block]
    return "\n".join([*(line.rstrip() for line in lines), *wrap(legend(picture), _TERMINAL_COLUMNS)])


def _text_marks(picture: Picture, panel: _Panel) -> dict[Cell, str]:
    """Marks a route with arrows, or with step numbers if it jumps or enters a cell twice."""
    cells = [cell for cell in panel.route if cell]
    dots = dict.fromkeys(cells, "●")
    if panel.style == "marks":
        return dots
    arrows = {a: _ARROWS.get((b[0] - a[0], b[1] - a[1]), "●") for a, b in _steps(panel.route)}
    if panel.style == "line" and "●" not in arrows.values() and len(dots) == len(cells):
        return dots | arrows
    numbers = {cell: str(number) for cell, number in _numbers(picture, panel.route).items()}
    return numbers or (dots if panel.style == "numbers" else dots | arrows)


def _text_panel(picture: Picture, panel: _Panel) -> list[str]:
    labels, marks = _labels(picture), _text_marks(picture, panel)
    contents = labels | marks
    for cell in labels.keys() & marks.keys():
        label, mark = labels[cell], marks[cell]
        ends_here = mark == "●" and panel.style == "line" and cell == panel.route[-1]
        contents[cell] = label if ends_here else f"{label}:{mark}" if mark.isdigit() else label + mark
    wrong = panel.illegal_step
    if wrong:
        contents[wrong] = labels.get(wrong, "") + "✕"

    columns = len(picture.rows[0])
    longest = max(map(len, contents.values()), default=0)
    width = min(max(longest + 1, 3), (_TERMINAL_COLUMNS - 2) // columns)

    def cell_text(cell: Cell, symbol: str) -> str:
        content = contents.get(cell, "" if symbol == "#" else "·")
        if len(content) > width:
            content = "✕" if cell == wrong else labels.get(cell, "●")[:width]
        return content.center(width, "█" if symbol == "#" else " ")

    lines = [
        "┌" + "─" * width * columns + "┐",
        *(
            "│" + "".join(cell_text((row, column), symbol) for column, symbol in enumerate(symbols)) + "│"
            for row, symbols in enumerate(picture.rows)
        ),
        "└" + "─" * width * columns + "┘",
    ]
    if wrong and not _is_inside(picture, wrong):  # the mark goes on the frame, where the route leaves
        row, at = wrong[0] + 1, max(0, min(1 + wrong[1] * width + width // 2, width * columns + 1))
        lines[row] = lines[row][:at] + "✕" + lines[row][at + 1 :]
    return [panel.title, *lines] if panel.title else lines


# A page may set these variables. Each default reads on both a light and a dark background.
_WALL = "var(--maze-wall,#7b8494)"
_PAPER = "var(--maze-paper,Canvas)"
_RIGHT = "var(--maze-right,#1fa36b)"
_SUBMITTED = "var(--maze-submitted,#e08a00)"
_ILLEGAL = "var(--maze-illegal,#e5484d)"
_ACCENT = "var(--maze-accent,#5b8def)"
_UNIT = 10  # a cell's side in the drawing's own units, so that whole numbers do for most paths


def svg(picture: Picture) -> str:
    """Draws the maze as an SVG element that shrinks to fit.

    It has no ids, styles or scripts, so many can share a page.
    """
    rows, columns = len(picture.rows), len(picture.rows[0])
    panels = _panels(picture)
    pixels = max(1.2, min(4.0, 30 / max(rows, columns)))  # for each unit
    leaves = picture.illegal_step and not _is_inside(picture, picture.illegal_step)
    font, margin = 13 / pixels, _UNIT if leaves else 4
    panel_width = max(columns * _UNIT, 84 / pixels if panels[0].title else 0) + 2 * margin
    top = margin + (1.2 * font if panels[0].title else 0)
    width, height = panel_width * len(panels), top + rows * _UNIT + margin

    parts = []
    for index, panel in enumerate(panels):
        middle = panel_width * (index + 0.5)
        if panel.title:
            parts.append(f'<text x="{middle:.0f}" y="{font:.0f}" font-size="{font:.1f}">{panel.title}</text>')
        parts.append(f'<g transform="translate({middle - columns * _UNIT / 2:.1f} {top:.1f})">')
        parts += [*_svg_ground(picture), *_svg_route(picture, panel), *_svg_labels(picture, panel), "</g>"]

    whole = picture.size or (rows, columns)
    about = f"A {whole[0]}×{whole[1]} maze" + "".join(f"; {it.title.lower()}" for it in panels if it.title)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="maze" role="img" aria-label="{about}"'
        f' viewBox="0 0 {width:.0f} {height:.0f}" width="{width * pixels:.0f}" height="{height * pixels:.0f}"'
        ' fill="currentColor" font-family="system-ui,sans-serif" font-weight="600" text-anchor="middle">'
        f"{''.join(parts)}</svg>"
    )


def _centre(cell: Cell) -> tuple[int, int]:
    return cell[1] * _UNIT + _UNIT // 2, cell[0] * _UNIT + _UNIT // 2


def _stroke(path: str, colour: str, width: float, more: str = "") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"{more}/>' if path else ""


def _svg_ground(picture: Picture) -> Iterator[str]:
    width, height = len(picture.rows[0]) * _UNIT, len(picture.rows) * _UNIT
    lines = [f"M0 {y}H{width}" for y in range(_UNIT, height, _UNIT)]
    lines += [f"M{x} 0V{height}" for x in range(_UNIT, width, _UNIT)]
    yield _stroke("".join(lines), _WALL, 0.25, ' opacity=".45"')
    # A run of walls is one thick line, drawn in whole cells to keep the numbers short.
    runs = "".join(
        f"M{run.start()} {row}h{len(run[0])}"
        for row, symbols in enumerate(picture.rows)
        for run in re.finditer("#+", symbols)
    )
    yield _stroke(runs, _WALL, 1, f' transform="scale({_UNIT})translate(0 .5)" shape-rendering="crispEdges"')
    cut = ' stroke-dasharray="4 3"' if picture.size else ""
    yield _stroke(f"M0 0H{width}V{height}H0z", _WALL, 0.7, cut)


def _svg_route(picture: Picture, panel: _Panel) -> Iterator[str]:
    colour = _SUBMITTED if panel.submitted else _RIGHT
    rounded = ' stroke-linecap="round" stroke-linejoin="round"'
    if panel.style != "line":
        dots = "".join("M{} {}h0".format(*_centre(cell)) for cell in dict.fromkeys(panel.route) if cell)
        numbered = panel.style == "numbers" and _numbers(picture, panel.route)
        if panel.style == "marks":  # a tint too, which still shows round the letter on a start or a goal
            yield _stroke(dots, colour, _UNIT, ' stroke-linecap="square" opacity=".3"')
        yield _stroke(dots, colour, 8 if numbered else 4.5, rounded + (' opacity=".35"' if numbered else ""))
        return

    pieces = _straight_pieces(_steps(panel.route))
    path, end = "", None
    for here, there in pieces:
        path += ("" if here == end else "M{} {}".format(*_centre(here))) + " {} {}".format(*_centre(there))
        end = there
    yield _stroke(path, colour, 1.8, rounded + (' stroke-dasharray="1.5 3"' if panel.submitted else ""))
    # A jump passes over cells that it never enters, so its landings are marked.
    landings = [there for here, there in pieces if max(abs(there[0] - here[0]), abs(there[1] - here[1])) > 1]
    if any((b[0] - a[0], b[1] - a[1]) not in _ARROWS for a, b in _steps(panel.route)):
        yield _stroke("".join("M{} {}h0".format(*_centre(cell)) for cell in landings), colour, 4, rounded)


def _straight_pieces(steps: Iterable[tuple[Cell, Cell]]) -> list[tuple[Cell, Cell]]:
    """Joins the steps that go on in the same direction. Returns the two ends of each piece."""
    pieces: list[tuple[Cell, Cell]] = []
    heading = None
    for here, there in steps:
        step = (there[0] - here[0], there[1] - here[1])
        if step == heading and step in _ARROWS and pieces[-1][1] == here:
            pieces[-1] = (pieces[-1][0], there)
        else:
            pieces.append((here, there))
        heading = step
    return pieces


def _svg_labels(picture: Picture, panel: _Panel) -> Iterator[str]:
    numbers = _numbers(picture, panel.route) if panel.style == "numbers" else {}
    labels = _labels(picture)
    crowded = len(picture.starts) + len(picture.goals) > _MAX_BADGES
    bare = []  # letters and numbers with no badge round them
    for cell, label in labels.items():
        x, y = _centre(cell)
        feature = picture.features.get(picture.rows[cell[0]][cell[1]])
        named = cell in picture.starts or cell in picture.goals or cell in picture.checkpoints
        if crowded or (feature and feature.kind == "cost" and not named):
            numbers.pop(cell, None)
            bare.append((cell, label))
            continue
        outline = "currentColor" if cell in picture.starts or cell in picture.goals else _ACCENT
        corner = 0.8 if feature and feature.kind == "door" else 4  # doors are square, the rest round
        yield (
            f'<rect x="{x - 3.6}" y="{y - 3.6}" width="7.2" height="7.2" rx="{corner}" fill="{_PAPER}"'
            f' stroke="{outline}" stroke-width=".5"/>'
            f'<text x="{x}" y="{y + 1.7}" font-size="{4.8 if len(label) == 1 else 4}">'
            f"{'★' if label == '*' else escape(label)}</text>"
        )
        numbers.pop(cell, None)
    halo = f' stroke="{_PAPER}" stroke-width="1.2" paint-order="stroke"' if panel.route else ""
    yield from _svg_characters(bare, halo)
    yield from _svg_characters([(cell, str(number)) for cell, number in numbers.items()], "")
    if panel.illegal_step:
        x, y = _centre(panel.illegal_step)
        lettered = panel.illegal_step in labels  # then the cross keeps to a corner
        cross = f"M{x + 1} {y - 5}l4 4m0-4l-4 4" if lettered else f"M{x - 3} {y - 3}l6 6m0-6l-6 6"
        yield _stroke(cross, _PAPER, 2.8, ' stroke-linecap="round"')
        yield _stroke(cross, _ILLEGAL, 1.5, ' stroke-linecap="round"')


def _svg_characters(labels: list[tuple[Cell, str]], halo: str) -> Iterator[str]:
    """Yields one text element for each row, to keep the SVG small when every cell has a cost."""
    for row, cells in groupby(sorted(labels), key=lambda it: it[0][0]):
        placed = [
            (f"{_centre(cell)[0] + 2.6 * (index - (len(label) - 1) / 2):g}", character)
            for cell, label in cells
            for index, character in enumerate(label)
        ]
        places, characters = zip(*placed, strict=True)
        yield (
            f'<text x="{" ".join(places)}" y="{row * _UNIT + 6.6}" font-size="4.4"{halo}>'
            f"{escape(''.join(characters))}</text>"
        )
