"""Draws figures as one inline SVG. Colours come from the page's variables, with fallbacks."""

import math
from collections import Counter
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from judge.pictures.figures import Figure, GraphFigure, GridFigure, ListFigure, TreeFigure

_CELL, _CHARACTER, _LEVEL, _TITLE, _GAP, _BAND = 28, 8, 52, 22, 24, 640
_INK, _MUTED = "var(--ink, #171a23)", "var(--muted, #5c6474)"
_PAPER, _ACCENT, _RED = "var(--card, #fff)", "var(--accent, #4f46e5)", "var(--red, #c22539)"
_LINE = f'fill="none" stroke="{_MUTED}" stroke-width="1.5"'
_MAX_SHADES = 6


class _Drawing(NamedTuple):
    width: float
    height: float
    markup: str


def svg(figures: Sequence[Figure]) -> str:
    """Puts figures side by side, and starts a new band when one is full."""
    grids = [figure for figure in figures if isinstance(figure, GridFigure)]
    symbols = sorted(
        {cell for grid in grids for row in grid.rows for cell in row},
        key=lambda it: (it == "#", it != ".", it),
    )
    parts, x, y, width, height = [], 0.0, 0.0, 0.0, 0.0
    for figure in figures:
        title = f"{figure.title} ({figure.note})" if figure.note else figure.title
        drawing = _drawn(figure, symbols if len(symbols) <= _MAX_SHADES else [])
        wide = max(drawing.width, len(title) * _CHARACTER)
        if x and x + wide > _BAND:
            x, y = 0, height + _GAP / 2
        heading = _text(0, 8, title, _MUTED, 'text-anchor="start"')
        parts.append(f'<g transform="translate({x:g} {y:g})">{heading}<g transform="translate(0 {_TITLE})">')
        parts.append(f"{drawing.markup}</g></g>")
        width, height = max(width, x + wide), max(height, y + _TITLE + drawing.height)
        x += wide + _GAP
    label = escape(", ".join(figure.title for figure in figures))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{label}" width="{width + 4:.0f}"'
        f' height="{height + 4:.0f}" viewBox="-2 -2 {width + 4:.0f} {height + 4:.0f}" font-size="13"'
        f' font-family="ui-monospace, monospace" text-anchor="middle">{"".join(parts)}</svg>'
    )


def legend(figures: Sequence[Figure]) -> str:
    marked = any(isinstance(figure, GridFigure | ListFigure) and figure.marked for figure in figures)
    return "The cells with a thick border differ." if marked else ""


def _drawn(figure: Figure, symbols: list[str]) -> _Drawing:
    if isinstance(figure, GridFigure):
        return _cells(figure.rows, figure.marked, symbols)
    if isinstance(figure, ListFigure):
        return _list(figure)
    return _tree(figure) if isinstance(figure, TreeFigure) else _graph(figure)


def _text(x: float, y: float, text: str, colour: str = _INK, more: str = "") -> str:
    shown = escape("".join(character if character.isprintable() else "?" for character in text))
    return f'<text x="{x:.1f}" y="{y + 4.5:.1f}" fill="{colour}" {more}>{shown}</text>'


def _side(labels: Sequence[str]) -> int:
    return max(_CELL, max(map(len, labels), default=0) * _CHARACTER + 10)


def _cells(rows: Sequence[Sequence[str]], marked: Sequence[tuple[int, int]], symbols: list[str]) -> _Drawing:
    """Draws a grid. If it has few symbols, each gets its own shade, so that regions are easy to see."""
    side, parts = _side([cell for row in rows for cell in row]), []

    def box(r: int, c: int, paint: str) -> str:
        return f'<rect x="{c * side}" y="{r * _CELL}" width="{side}" height="{_CELL}" {paint}/>'

    for r, row in enumerate(rows):
        for c, cell in enumerate(row):
            shade = 0.4 * symbols.index(cell) / (len(symbols) - 1) if len(symbols) > 1 else 0
            parts.append(
                box(r, c, f'fill="{_ACCENT}" fill-opacity="{shade:.2f}" stroke="{_MUTED}" stroke-width=".5"')
            )
            parts.append(_text((c + 0.5) * side, (r + 0.5) * _CELL, cell))
    parts += [box(r, c, f'fill="none" stroke="{_RED}" stroke-width="3"') for r, c in marked]
    return _Drawing(side * max(map(len, rows), default=0), _CELL * len(rows), "".join(parts))


def _list(figure: ListFigure) -> _Drawing:
    side = _side(figure.items)
    across, pitch, parts = _BAND // side, _CELL + 22, []
    for band, start in enumerate(range(0, len(figure.items), across)):
        items = figure.items[start : start + across]
        for place, item in enumerate(items):
            marked = start + place in figure.marked
            stroke = f'stroke="{_RED}" stroke-width="3"' if marked else f'stroke="{_MUTED}" stroke-width=".5"'
            x, y = place * side, band * pitch
            parts.append(f'<rect x="{x}" y="{y}" width="{side}" height="{_CELL}" fill="none" {stroke}/>')
            parts.append(_text(x + side / 2, y + _CELL / 2, item))
            parts.append(_text(x + side / 2, y + _CELL + 8, str(start + place), _MUTED, 'font-size="10"'))
    bands = math.ceil(len(figure.items) / across)
    return _Drawing(side * min(across, len(figure.items)), bands * pitch, "".join(parts))


def _node(point: complex, label: str) -> str:
    wide = _side([label])
    place = (
        f'x="{point.real - wide / 2:.1f}" y="{point.imag - _CELL / 2:.1f}" width="{wide}" height="{_CELL}"'
    )
    shape = f'<rect {place} rx="{_CELL / 2:g}" fill="{_PAPER}" stroke="{_ACCENT}" stroke-width="1.5"/>'
    return shape + _text(point.real, point.imag, label)


def _at(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _edge(start: complex, end: complex, weight: str, bend: float = 0, arrow: bool = False) -> str:
    """Draws a curve between two nodes. `bend` keeps edges between the same nodes apart."""
    control = (start + end) / 2 + 1j * bend * (end - start) / abs(end - start)
    markup = f'<path d="M{_at(start)}Q{_at(control)} {_at(end)}" {_LINE}/>'
    if arrow:
        back = (control - end) / abs(control - end)
        tip = end + back * (_CELL / 2 + 1)
        wings = " ".join(_at(tip + back * wing) for wing in (10 + 4j, 10 - 4j))
        markup += f'<path d="M{_at(tip)}L{wings}z" fill="{_MUTED}"/>'
    return markup + _weight(0.36 * start + 0.48 * control + 0.16 * end, weight)


def _weight(point: complex, weight: str) -> str:
    halo = f'font-size="11" stroke="{_PAPER}" stroke-width="4" paint-order="stroke"'
    return _text(point.real, point.imag, weight, _INK, halo) if weight else ""


def _tree(figure: TreeFigure) -> _Drawing:
    """Gives each leaf a column, and half a column to a missing child. A parent is above their middle."""
    side = _side(figure.labels) + 10
    points: dict[int, complex] = {}

    def place(node: int, depth: int, start: float) -> float:
        middles = []
        for child in figure.children[node]:
            end = start + side * 0.6 if child is None else place(child, depth + 1, start)
            middles.append((start + end) / 2 if child is None else points[child].real)
            start = end
        x = (middles[0] + middles[-1]) / 2 if middles else start + side / 2
        points[node] = complex(x, depth * _LEVEL + _CELL / 2)
        return start if middles else start + side

    width = place(0, 0, 0)
    edges = [
        _edge(points[child], points[node], figure.weights[child] if figure.weights else "")
        for node, children in enumerate(figure.children)
        for child in children
        if child is not None
    ]
    nodes = [_node(point, figure.labels[node]) for node, point in points.items()]
    return _Drawing(width, max(point.imag for point in points.values()) + _CELL / 2, "".join(edges + nodes))


def _graph(figure: GraphFigure) -> _Drawing:
    """Puts the nodes on a circle."""
    count = len(figure.labels)
    radius = max(50, 13 * count) if count > 1 else 0
    middle = (radius + 1.6 * _CELL) * (1 + 1j)
    outward = [
        complex(-math.cos(angle), -math.sin(angle))
        for angle in (math.tau * at / count for at in range(count))
    ]
    points = [middle + radius * direction for direction in outward]
    drawn: Counter[tuple[int, int]] = Counter()
    parts = []
    for u, v, weight in figure.edges:
        earlier = drawn[min(u, v), max(u, v)]
        drawn[min(u, v), max(u, v)] += 1
        if u == v:
            centre = points[u] + outward[u] * 20
            place = f'cx="{centre.real:.1f}" cy="{centre.imag:.1f}"'
            parts.append(f'<circle {place} r="{11 + 2 * earlier}" {_LINE}/>')
            parts.append(_weight(centre + outward[u] * 11, weight))
        else:
            bend = (earlier + 1) // 2 * 36 * (-1) ** (earlier + (u > v))
            parts.append(_edge(points[u], points[v], weight, bend, figure.directed))
    parts += map(_node, points, figure.labels)
    return _Drawing(2 * middle.real, 2 * middle.imag, "".join(parts))
