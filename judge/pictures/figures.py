"""The figures that a picture may hold: one for each value that is shown. All text in them is untrusted."""

from msgspec import Struct


class _Figure(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    title: str = ""  # such as the value's name, or "Expected"
    note: str = ""  # such as which part of a large value is shown


class GridFigure(_Figure, frozen=True, tag="grid"):
    rows: tuple[tuple[str, ...], ...]
    marked: tuple[tuple[int, int], ...] = ()  # such as the cells that differ from the right answer


class ListFigure(_Figure, frozen=True, tag="list"):
    items: tuple[str, ...]
    marked: tuple[int, ...] = ()


class TreeFigure(_Figure, frozen=True, tag="tree"):
    """Node 0 is the root."""

    labels: tuple[str, ...]
    children: tuple[tuple[int | None, ...], ...]  # of each node; None is a binary tree's missing child
    weights: tuple[str, ...] = ()  # of the edge above each node


class GraphFigure(_Figure, frozen=True, tag="graph"):
    labels: tuple[str, ...]
    edges: tuple[tuple[int, int, str], ...]  # two indices into `labels`, and a weight or ""
    directed: bool = False


Figure = GridFigure | ListFigure | TreeFigure | GraphFigure
