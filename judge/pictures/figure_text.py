"""Draws figures as terminal text. A marked cell stands in brackets, so that it needs no colour."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from judge.pictures.figures import Figure, GraphFigure, GridFigure, ListFigure, TreeFigure

_COLUMNS = 76
_GAP = 4

Lines = list[str]


def text(figures: Sequence[Figure]) -> str:
    """Puts figures side by side for as long as they fit."""
    bands: list[list[Lines]] = []
    for figure in figures:
        title = f"{figure.title} ({figure.note})" if figure.note else figure.title
        block = [_printable(line) for line in [title, *_drawn(figure)]]
        if not bands or sum(_width(it) + _GAP for it in bands[-1]) + _width(block) > _COLUMNS:
            bands.append([])
        bands[-1].append(block)
    parts = ["\n".join(_beside(band)) for band in bands]
    if any(isinstance(figure, GridFigure | ListFigure) and figure.marked for figure in figures):
        parts.append("[ ] marks the cells that differ.")
    return "\n\n".join(parts)


def _printable(line: str) -> str:
    line = "".join(character if character.isprintable() else "?" for character in line)
    return line if len(line) <= _COLUMNS else line[: _COLUMNS - 1] + "…"


def _width(block: Lines) -> int:
    return max(map(len, block))


def _beside(blocks: list[Lines]) -> Iterator[str]:
    for row in zip_longest(*blocks, fillvalue=""):
        yield "".join(
            part.ljust(_width(block) + _GAP) for part, block in zip(row, blocks, strict=True)
        ).rstrip()


def _drawn(figure: Figure) -> Lines:
    if isinstance(figure, GridFigure):
        return _grid(figure)
    if isinstance(figure, ListFigure):
        return _list(figure)
    if isinstance(figure, GraphFigure):
        return _graph(figure)
    is_binary = not figure.weights and all(len(children) in (0, 2) for children in figure.children)
    drawn = _binary_tree(figure) if is_binary else []
    return drawn if drawn and _width(drawn) <= _COLUMNS else list(_outline(figure, 0, "", ""))


def _grid(figure: GridFigure) -> Lines:
    width = max((len(cell) for row in figure.rows for cell in row), default=1)
    lines = []
    for r, row in enumerate(figure.rows):
        gaps = [" "] * (len(row) + 1)
        for c in (c for c in range(len(row)) if (r, c) in figure.marked):
            gaps[c], gaps[c + 1] = "|" if gaps[c] == "]" else "[", "]"
        line = "".join(gap + cell.rjust(width) for gap, cell in zip(gaps, [*row, ""], strict=True)).rstrip()
        lines.append(line if figure.marked else line[1:])
    return lines


def _list(figure: ListFigure) -> Lines:
    """Writes each item under its index."""
    lines: Lines = []
    for index, item in enumerate(figure.items):
        cell = f"[{item}]" if index in figure.marked else item
        width = max(len(cell), len(str(index))) + 2
        if not lines or len(lines[-1]) + width > _COLUMNS:
            lines += ["index", "value"]
        lines[-2] += str(index).rjust(width)
        lines[-1] += cell.rjust(width)
    return lines


def _graph(figure: GraphFigure) -> Lines:
    """Lists the neighbours of each node."""
    neighbours: list[list[str]] = [[] for _ in figure.labels]
    for u, v, weight in figure.edges:
        for here, there in [(u, v)] if figure.directed or u == v else [(u, v), (v, u)]:
            neighbours[here].append(figure.labels[there] + (f" ({weight})" if weight else ""))
    link, width = "→" if figure.directed else "─", max(map(len, figure.labels), default=0)
    return [
        label.rjust(width) + (f" {link} {', '.join(near)}" if near else "")
        for label, near in zip(figure.labels, neighbours, strict=True)
    ]


def _binary_tree(figure: TreeFigure) -> Lines:
    """Gives each node its own columns, from left to right, with lines down to its children."""
    lines: Lines = []

    def write(depth: int, column: int, written: str) -> None:
        lines.extend([""] * (depth + 1 - len(lines)))
        lines[depth] = lines[depth].ljust(column) + written

    def place(node: int, depth: int, start: int) -> tuple[int, int]:
        """Returns the middle column of the node, and the first column after its subtree."""
        left, right = figure.children[node] or (None, None)
        label = figure.labels[node]
        if left is not None:
            middle, start = place(left, depth + 1, start)
            write(depth, middle, "┌".ljust(start - middle + 1, "─"))
            start += 1
        write(depth, start, label)
        end = after = start + len(label)
        if right is not None:
            middle, end = place(right, depth + 1, after + 1)
            write(depth, after, "┐".rjust(middle - after + 1, "─"))
        return start + len(label) // 2, end

    place(0, 0, 0)
    return lines


def _outline(figure: TreeFigure, node: int, lead: str, indent: str) -> Iterator[str]:
    weight = f" ({figure.weights[node]})" if figure.weights and figure.weights[node] else ""
    yield lead + figure.labels[node] + weight
    children = figure.children[node]
    for place, child in enumerate(children, 1):
        branch, below = ("└─ ", "   ") if place == len(children) else ("├─ ", "│  ")
        yield from (
            [f"{indent}{branch}null"]
            if child is None
            else _outline(figure, child, indent + branch, indent + below)
        )
