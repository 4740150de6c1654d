"""Keeps sizes and bounds right while values change. A size is derived from the value that it measures."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from judge.domains.typed.expressions import ExpressionError, Scope, evaluate, names_in
from judge.domains.typed.kinds import (
    Array,
    BinaryTree,
    Calls,
    Graph,
    Grid,
    Kind,
    Number,
    Range,
    Record,
    Text,
    clamp,
    edge_record,
)
from judge.domains.typed.structures import DisjointSets, in_order, level_order


class Cut(Struct, frozen=True):
    """Removes `count` positions from `start` on, in everything whose size is `name`."""

    name: str
    start: int
    count: int


NO_CUT = Cut("", 0, 0)


def length_of(kind: Kind, value: Any) -> int:
    return len(value) - value.count(None) if isinstance(kind, BinaryTree) else len(value)


def lengths_in(kind: Kind, value: Any) -> Iterator[tuple[Range, int]]:
    """Yields each size that the value shows, with the range that describes it."""
    if isinstance(kind, Grid):
        yield kind.height, len(value)
        yield from ((kind.width, len(row)) for row in value[:1])
    elif isinstance(kind, Text | Array | Graph | BinaryTree | Calls):
        yield kind.size, length_of(kind, value)
    if isinstance(kind, Array) and value:
        yield from lengths_in(kind.of, value[0])
    if isinstance(kind, Record):
        for field, part in zip(kind.fields, value, strict=True):
            yield from lengths_in(field.kind, part)


def derived_sizes(record: Record, values: dict[str, Any]) -> dict[str, int]:
    """Solves sizes such as `n` or `2*n-1` for their one name, from the values that are given."""
    sizes: dict[str, int] = {}
    for field in (field for field in record.fields if field.name in values):
        for size, length in lengths_in(field.kind, values[field.name]):
            if size.is_exact and len(size.names) == 1 and (name := min(size.names)) in record.names:
                with suppress(ExpressionError, ZeroDivisionError):
                    at_0, at_1 = (evaluate(size.low, {name: trial}) for trial in (0, 1))
                    solved = int((length - at_0) // (at_1 - at_0))
                    if evaluate(size.low, {name: solved}) == length:
                        sizes.setdefault(name, solved)
    return sizes


def fitted(kind: Kind, value: Any, scope: Scope, cut: Cut = NO_CUT) -> Any:
    """Returns the value after the cut, with its numbers inside their bounds. It may still be invalid."""
    if isinstance(kind, Number):
        return _number(kind, value, scope, cut)
    if isinstance(kind, Record):
        return _record(kind, value, scope, cut)
    if isinstance(kind, Array):
        return _array(kind, value, scope, cut)
    if isinstance(kind, Grid):
        rows = (_shortened(row, kind.width, scope, cut) for row in _shortened(value, kind.height, scope, cut))
        return [_items(kind.of, row, scope, cut) for row in rows]
    if isinstance(kind, Graph):
        return _graph(kind, value, scope, cut)
    if isinstance(kind, BinaryTree):
        labels, depths = (_shortened(part, kind.size, scope, cut) for part in in_order(value))
        return level_order(_items(kind.of, labels, scope, cut), depths)
    if isinstance(kind, Calls):
        methods, calls = kind.by_name, _shortened(value, kind.size, scope, cut)
        return [[name, *_record(methods[name].arguments, rest, scope, cut)] for name, *rest in calls]
    return _shortened(value, kind.size, scope, cut) if isinstance(kind, Text) else value


def _record(record: Record, values: list[Any], outer: Scope, cut: Cut) -> list[Any]:
    scope, names = dict(outer), record.names
    for field, value in zip(record.fields, values, strict=True):
        scope[field.name] = (
            value - cut.count if field.name == cut.name else fitted(field.kind, value, scope, cut)
        )
    if any(isinstance(field.kind, Graph) for field in record.fields):  # removing a node removes edges too
        scope |= derived_sizes(record, {name: scope[name] for name in names})
    return [scope[name] for name in names]


def _number(kind: Number, value: Any, scope: Scope, cut: Cut) -> Any:
    if kind.decimals or not kind.range.names:
        return value
    if cut.name in names_in(kind.range.high):  # it is a position, so it follows its item
        first = 1 if evaluate(kind.range.high, scope) == scope[cut.name] else 0
        value -= clamp(value - first - cut.start, 0, cut.count)
    return clamp(value, *kind.range.at(scope))


def _items(kind: Kind, items: list[Any], scope: Scope, cut: Cut) -> list[Any]:
    if isinstance(kind, Number) and not kind.range.names:
        return items
    return [fitted(kind, item, scope, cut) for item in items]


def _shortened(items: Any, size: Range, scope: Scope, cut: Cut) -> Any:
    extra = len(items) - size.at(scope)[1]
    if extra <= 0:
        return items
    start = min(cut.start, len(items) - extra)
    return items[:start] + items[start + extra :]


def _array(kind: Array, items: list[Any], scope: Scope, cut: Cut) -> list[Any]:
    items = _shortened(items, kind.size, scope, cut)
    if "permutation" in kind.traits and isinstance(kind.of, Number):
        ranks = {item: rank for rank, item in enumerate(sorted(items), kind.of.range.at(scope)[0])}
        return [ranks[item] for item in items]
    items = _items(kind.of, items, scope, cut)
    return sorted(items) if "sorted" in kind.traits else items


def _graph(kind: Graph, edges: list[list[Any]], scope: Scope, cut: Cut) -> list[list[Any]]:
    if cut.name in kind.nodes.names:
        return _contracted(kind, edges, kind.nodes.at(scope)[0] + cut.count, cut)
    return _items(edge_record(kind), _shortened(edges, kind.size, scope, cut), scope, NO_CUT)


def _contracted(kind: Graph, edges: list[list[Any]], nodes: int, cut: Cut) -> list[list[Any]]:
    """Merges each removed node into a neighbour, so that what was connected stays connected."""
    removed, sets, first = range(cut.start, cut.start + cut.count), DisjointSets(nodes), kind.first
    rest = []
    for edge in edges:
        u, v = sets.find(edge[0] - first), sets.find(edge[1] - first)
        if not ((u in removed and sets.join(u, v)) or (v in removed and sets.join(v, u))):
            rest.append(edge)
    kept: dict[object, list[Any]] = {}
    for place, (u, v, *weight) in enumerate(rest):
        roots = [sets.find(u - first), sets.find(v - first)]
        ends = [root + first - (cut.count if root >= removed.stop else 0) for root in roots]
        if roots[0] in removed or (roots[0] == roots[1] and u != v):
            continue
        same_edge = tuple(ends if "directed" in kind.traits else sorted(ends))
        kept.setdefault(same_edge if "simple" in kind.traits else place, [*ends, *weight])
    return list(kept.values())
