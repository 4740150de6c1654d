"""Proposes simpler values for the shrinker, the largest change first. The shrinker validates each."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from judge.domains.typed.expressions import ExpressionError, Scope
from judge.domains.typed.kinds import (
    Array,
    BinaryTree,
    Calls,
    Choice,
    Graph,
    Grid,
    Kind,
    Number,
    Record,
    Text,
    clamp,
    edge_record,
    size_names,
)
from judge.domains.typed.resize import Cut, fitted, length_of
from judge.domains.typed.structures import in_order, level_order

_ONE_BY_ONE = 400  # in a larger collection, single items are left alone
_MAX_PIECES = 32

Edit = Callable[[Kind, Any, Scope], Iterator[Any]]


def simpler_values(record: Record, values: list[Any]) -> Iterator[list[Any]]:
    yield from _everywhere(_shorter, record, values, {})
    if size_of(record, values, {}) > 4 * _ONE_BY_ONE:
        return
    yield from _shorter_and_lower(record, values)
    for changed in _lower_together(record, values):
        yield from _fitted(record, changed, {})
    for edit in _all_lower, _lower:
        for changed in _everywhere(edit, record, values, {}):
            yield from _fitted(record, changed, {})


def _shorter_and_lower(record: Record, values: list[Any]) -> Iterator[list[Any]]:
    """Removes items and lowers a number by as many, as a capacity that must stay full needs."""
    sizes, size = size_names(record), size_of(record, values, {})
    for place, field in enumerate(record.fields):
        if isinstance(field.kind, Number) and not field.kind.decimals and field.name not in sizes:
            for shorter in _everywhere(_shorter, record, values, {}):
                lower = shorter[place] - (size - size_of(record, shorter, {}))
                yield _replaced(shorter, place, lower)


def size_of(kind: Kind, value: Any, scope: Scope) -> int:
    """Counts the items, characters, cells, nodes and edges, or calls in a value."""
    if isinstance(kind, Record):
        scope = kind.scope_of(value, scope)
        return sum(size_of(field.kind, scope[field.name], scope) for field in kind.fields)
    if isinstance(kind, Grid):
        return sum(map(len, value))
    if isinstance(kind, Array) and not _is_flat(kind.of):
        return sum(max(1, size_of(kind.of, item, scope)) for item in value)
    if isinstance(kind, Graph):
        return kind.nodes.at(scope)[0] + (0 if kind.is_tree else len(value))
    return 0 if isinstance(kind, Number | Choice) else length_of(kind, value)


def complexity_of(value: Any) -> int:
    """Adds up how far each number is from 0, and each character from the start of its alphabet."""
    if isinstance(value, list):
        return sum(map(complexity_of, value)) + len(value)
    if isinstance(value, str):
        return sum(map(ord, value))
    return 0 if value is None else int(2000 * abs(value)) + (value < 0) + (value != int(value))


def _is_flat(kind: Kind) -> bool:
    if isinstance(kind, Record):
        return all(_is_flat(field.kind) for field in kind.fields)
    return isinstance(kind, Number | Choice)


def _fitted(record: Record, values: list[Any], scope: Scope, *cut: Cut) -> Iterator[list[Any]]:
    with suppress(ExpressionError):
        yield fitted(record, values, scope, *cut)


def _pieces(length: int) -> Iterator[tuple[int, int]]:
    """Yields the start and the length of pieces to remove: everything, halves, quarters, single items."""
    count = length
    while count:
        if length <= _ONE_BY_ONE or length // count <= _MAX_PIECES:
            starts = [*range(0, length - count, count), length - count]
            yield from ((start, count) for start in reversed(starts))
        count = 2 if count == 3 else count // 2


def _replaced(items: Any, place: int, item: Any) -> Any:
    return items[:place] + (item if isinstance(items, str) else [item]) + items[place + 1 :]


def _everywhere(edit: Edit, kind: Kind, value: Any, scope: Scope) -> Iterator[Any]:
    """Yields the value with one edit, made to the value itself or to one of its parts."""
    yield from edit(kind, value, scope)
    if isinstance(kind, Record):
        scope, sizes = kind.scope_of(value, scope), size_names(kind)
        for place, field in enumerate(kind.fields):
            for changed in () if field.name in sizes else _everywhere(edit, field.kind, value[place], scope):
                yield _replaced(value, place, changed)
    elif not isinstance(kind, Number | Choice) and len(value) <= _ONE_BY_ONE:
        for place, item in enumerate(value):
            yield from (_replaced(value, place, changed) for changed in _in_item(edit, kind, item, scope))


def _in_item(
    edit: Edit, kind: Text | Array | Grid | Graph | BinaryTree | Calls, item: Any, scope: Scope
) -> Iterator[Any]:
    if isinstance(kind, Calls):
        arguments = kind.by_name[item[0]].arguments
        yield from ([item[0], *changed] for changed in _everywhere(edit, arguments, item[1:], scope))
    elif isinstance(kind, Grid):
        for place, cell in enumerate(item):
            yield from (_replaced(item, place, changed) for changed in edit(kind.of, cell, scope))
    elif item is not None:
        yield from _everywhere(edit, edge_record(kind) if isinstance(kind, Graph) else kind.of, item, scope)


def _shorter(kind: Kind, value: Any, scope: Scope) -> Iterator[Any]:
    if isinstance(kind, Record):
        yield from _with_lower_sizes(kind, value, scope)
    elif isinstance(kind, Text | Array | BinaryTree | Calls) and not kind.size.is_exact:
        parts = in_order(value) if isinstance(kind, BinaryTree) else [value]
        for start, count in _pieces(len(parts[0])):
            if len(parts[0]) - count >= kind.size.at(scope)[0]:
                kept = [part[:start] + part[start + count :] for part in parts]
                yield level_order(*kept) if isinstance(kind, BinaryTree) else kept[0]


def _with_lower_sizes(record: Record, values: list[Any], outer: Scope) -> Iterator[list[Any]]:
    scope = record.scope_of(values, outer)
    cuts = []
    for name in size_names(record):
        kind = record.fields[record.names.index(name)].kind
        assert isinstance(kind, Number)
        spare = scope[name] - kind.range.at(scope)[0]
        if 0 < scope[name] <= 10**7:
            cuts += [Cut(name, start, min(count, spare)) for start, count in _pieces(scope[name]) if spare]
    for cut in sorted(dict.fromkeys(cuts), key=lambda cut: -cut.count / scope[cut.name]):
        yield from _fitted(record, values, outer, cut)


def _lower(kind: Kind, value: Any, scope: Scope) -> Iterator[Any]:
    """Yields a number closer to 0, by a half, a quarter and so on, or an earlier option."""
    if isinstance(kind, Choice):
        yield from sorted(kind.options, key=complexity_of)[:2]
    elif isinstance(kind, Number):
        scale = 10**kind.decimals
        low, high = kind.range.at(scope, scale)
        units, goal = round(value * scale), clamp(0, low, high)
        sign = 1 if units > goal else -1
        steps = [(abs(units - goal) >> shift) for shift in (0, 1, 2, 4, 7)]
        whole = units // scale * scale
        for lower in dict.fromkeys(
            [goal, goal + sign * scale, whole, -units, *(units - sign * step for step in (*steps, 1))]
        ):
            if low <= lower <= high and lower != units:
                yield lower / scale if kind.decimals else lower


def _all_lower(kind: Kind, value: Any, scope: Scope) -> Iterator[Any]:
    """Changes all items of a collection at once, and keeps their order and which of them are equal."""
    if not isinstance(kind, Text | Array | Grid | BinaryTree) or not isinstance(kind.of, Number | Choice):
        return
    used = sorted(set(_leaves(value if isinstance(value, list) else list(value))))
    for targets in _lower_sets(kind.of, used, scope):
        table = dict(zip(used, targets, strict=False))
        yield value.translate(str.maketrans(table)) if isinstance(value, str) else _mapped(value, table)


def _lower_sets(kind: Number | Choice, used: list[Any], scope: Scope) -> Iterator[Sequence[Any]]:
    if isinstance(kind, Choice):
        yield sorted(kind.options)
    elif used and not kind.decimals:
        low, high = kind.range.at(scope)
        below = sum(number < 0 for number in used)
        for first in 0, 1, -below, 1 - below - (0 in used):
            first = clamp(first, low, high - len(used) + 1)
            yield range(first, first + len(used))
        yield [number - used[0] + clamp(0, low, high) for number in used]
        yield [clamp(int(number // 2), low, high) for number in used]


def _lower_together(record: Record, values: list[Any]) -> Iterator[list[Any]]:
    """Changes the numbers of several values at once, which keeps a target equal to an item of an array."""
    sizes = size_names(record)
    free = [None if name in sizes else value for name, value in zip(record.names, values, strict=True)]
    used = sorted({leaf for leaf in _leaves(free) if isinstance(leaf, int) and abs(leaf) > 20})
    if not used:
        return
    ranks = {number: rank if number > 0 else -rank for rank, number in enumerate(sorted(used, key=abs), 1)}
    for table in ranks, *({number: int(number // part) for number in used} for part in (1000, 10, 2)):
        yield [
            value if part is None else _mapped(part, table) for part, value in zip(free, values, strict=True)
        ]


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _leaves(item)
    elif value is not None:
        yield value


def _mapped(value: Any, table: dict[Any, Any]) -> Any:
    return [_mapped(item, table) for item in value] if isinstance(value, list) else table.get(value, value)
