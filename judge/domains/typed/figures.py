"""Turns an input, and an answer that is a grid, a tree or a linked list, into figures."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from judge.domains.typed.expressions import Scope
from judge.domains.typed.kinds import Array, BinaryTree, Graph, Grid, Kind, Record, is_inline
from judge.domains.typed.structures import linked
from judge.pictures.figures import Figure, GraphFigure, GridFigure, ListFigure, TreeFigure
from judge.pictures.picture import WINDOW
from judge.values.text import from_text
from judge.values.types import NODES

_MAX_FIGURES = 4
_MAX_NODES = 31
_MAX_GRAPH_NODES, _MAX_GRAPH_EDGES = 16, 40
_MAX_LABEL = 20

Cells = list[list[str]]


def figures_of(record: Record, values: list[Any], answer: str | None, output: str | None) -> list[Figure]:
    shown = list(_parts("", record, values, {}))
    figures = [figure for part in shown[:_MAX_FIGURES] if (figure := _figure(*part))]
    grids = [value for _, kind, value, _ in shown if isinstance(kind, Grid) and value]
    if len(grids) == 1 and answer and (expected := _as_grid(answer, len(grids[0]), len(grids[0][0]))):
        figures += _answer_figures(expected, output)
    return figures


def returned_figures(type: str, answer: str | None, output: str | None) -> list[Figure]:
    """Draws the right and the returned tree or linked list. In a list, the items that differ are marked."""
    if type not in NODES or answer is None:
        return []
    expected, got = _nodes(type, answer), _nodes(type, output)
    pairs = enumerate(zip_longest(expected[:WINDOW], got[:WINDOW]))
    differing = [at for at, (right, given) in pairs if got and right != given]
    figures = (
        _binary_tree(title, nodes)
        if type == "TreeNode"
        else _list(title, nodes, tuple(at for at in differing if at < len(nodes)))
        for title, nodes in (("Expected", expected), ("Yours", got))
        if nodes
    )
    return list(filter(None, figures))


def _nodes(type: str, text: str | None) -> list[Any]:
    """Returns nothing for text that is not a value of the type."""
    try:
        nodes: list[Any] = from_text(type, text or "")
        linked(nodes)
    except ValueError:
        return []
    return nodes


def _parts(name: str, kind: Kind, value: Any, scope: Scope) -> Iterator[tuple[str, Kind, Any, Scope]]:
    if isinstance(kind, Record):
        scope = kind.scope_of(value, scope)
        for field in kind.fields:
            yield from _parts(field.name + name, field.kind, scope[field.name], scope)
    elif isinstance(kind, Array) and not is_inline(kind.of):
        for number, item in enumerate(value[: _MAX_FIGURES + 1], 1):
            place = f", {kind.noun} {number}" if len(value) > 1 else ""
            yield from _parts(place if isinstance(kind.of, Record) else name + place, kind.of, item, scope)
    elif isinstance(kind, Grid | Graph | BinaryTree) or (isinstance(kind, Array) and is_inline(kind)):
        yield name, kind, value, scope


def _figure(name: str, kind: Kind, value: Any, scope: Scope) -> Figure | None:
    if isinstance(kind, Graph):
        return _graph(name, kind, value, kind.nodes.at(scope)[0])
    if not value:
        return None
    if isinstance(kind, Grid):
        return _grid(name, value, [], (0, 0)) if value[0] else None
    if isinstance(kind, BinaryTree):
        return _binary_tree(name, value)
    return _list(name, value)


def _binary_tree(title: str, level_order: list[Any]) -> TreeFigure | None:
    labels, children = linked(level_order)
    below = tuple(tuple(pair) if pair != [None, None] else () for pair in children)
    return TreeFigure(tuple(map(_label, labels)), below, title=title) if len(labels) <= _MAX_NODES else None


def _list(title: str, items: list[Any], marked: tuple[int, ...] = ()) -> ListFigure:
    note = f"the first {WINDOW} of {len(items):,} items" if len(items) > WINDOW else ""
    return ListFigure(tuple(map(_label, items[:WINDOW])), marked, title=title, note=note)


def _label(value: object) -> str:
    text = str(value)
    return text if len(text) <= _MAX_LABEL else text[: _MAX_LABEL - 1] + "…"


def _graph(name: str, kind: Graph, edges: list[list[Any]], nodes: int) -> Figure | None:
    links = tuple((u - kind.first, v - kind.first, "".join(map(_label, weight))) for u, v, *weight in edges)
    if kind.is_tree and "directed" not in kind.traits and nodes <= _MAX_NODES:
        return _rooted(name, links, nodes, kind.first)
    if not 0 < nodes <= _MAX_GRAPH_NODES or len(edges) > _MAX_GRAPH_EDGES:
        return None
    labels = tuple(str(node + kind.first) for node in range(nodes))
    return GraphFigure(labels, links, "directed" in kind.traits, title=name)


def _rooted(name: str, links: tuple[tuple[int, int, str], ...], nodes: int, first: int) -> TreeFigure:
    children: list[list[int]] = [[] for _ in range(nodes)]
    weights, order = [""] * nodes, [0]
    for node in order:
        for u, v, weight in sorted(links):
            if node in (u, v) and (child := u + v - node) not in order:
                children[node].append(child)
                weights[child] = weight
                order.append(child)
    labels = tuple(str(node + first) for node in range(nodes))
    return TreeFigure(labels, tuple(map(tuple, children)), tuple(weights) if any(weights) else (), title=name)


def _grid(
    title: str, rows: list[list[Any]], marked: list[tuple[int, int]], focus: tuple[int, int]
) -> GridFigure:
    height, width = len(rows), max(map(len, rows))
    top, left = (
        max(0, min(at - WINDOW // 2, side - WINDOW)) for at, side in zip(focus, (height, width), strict=True)
    )
    cells = tuple(tuple(map(_label, row[left : left + WINDOW])) for row in rows[top : top + WINDOW])
    inside = tuple((r - top, c - left) for r, c in marked if 0 <= r - top < WINDOW and 0 <= c - left < WINDOW)
    note = f"part of {height}×{width}, from row {top}, column {left}" if max(height, width) > WINDOW else ""
    return GridFigure(cells, inside, title=title, note=note)


def _as_grid(text: str, height: int, width: int) -> Cells | None:
    """Reads text that has the input grid's sides, in either order, as words or as characters."""
    lines = text.rstrip("\n").split("\n")
    for rows in [line.split() for line in lines], list(map(list, lines)):
        is_one_number = len(rows) == 1 and rows[0] != lines[0].split()
        if (len(rows), *set(map(len, rows))) in ((height, width), (width, height)):
            return None if is_one_number or height * width == 1 else rows
    return None


def _answer_figures(expected: Cells, output: str | None) -> list[GridFigure]:
    got = _as_grid(output, len(expected), len(expected[0])) if output else None
    if got is None or len(got) != len(expected):
        return [_grid("Expected", expected, [], (0, 0))]
    differing = [(r, c) for r, row in enumerate(expected) for c, cell in enumerate(row) if got[r][c] != cell]
    focus = differing[0] if differing else (0, 0)
    return [_grid("Expected", expected, differing, focus), _grid("Yours", got, differing, focus)]
