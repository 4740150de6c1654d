"""Writes values as the text that a whole program reads."""

from collections.abc import Iterable, Sequence
from typing import Any

from judge.domains.typed.kinds import (
    Array,
    BinaryTree,
    Calls,
    Graph,
    Grid,
    Kind,
    Number,
    Record,
    edge_record,
    is_inline,
    is_word,
)


def render(record: Record, values: list[Any]) -> str:
    return "\n".join([*lines_of(record, values), ""])


def words_of(kind: Kind, values: Iterable[Any]) -> Iterable[str]:
    if isinstance(kind, Number) and kind.decimals:
        return map(f"{{:.{kind.decimals}f}}".format, values)
    return map(str, values)


def lines_of(kind: Kind, value: Any) -> list[str]:
    if isinstance(kind, Record):
        return _record(kind, value)
    if isinstance(kind, Array):
        if is_inline(kind):
            return [" ".join(words_of(kind.of, value))]
        return [*_rows(kind.of, value), kind.until] if kind.until else _rows(kind.of, value)
    if isinstance(kind, Grid):
        gap = " " if kind.spaced else ""
        return [gap.join(words_of(kind.of, row)) for row in value]
    if isinstance(kind, Graph):
        return _rows(edge_record(kind), value)
    if isinstance(kind, BinaryTree):
        words = iter(words_of(kind.of, (node for node in value if node is not None)))
        return [" ".join(["null" if node is None else next(words) for node in value])]
    if isinstance(kind, Calls):
        return _calls(kind, value)
    return list(words_of(kind, [value]))


def _record(record: Record, values: Sequence[Any]) -> list[str]:
    lines, rest = [], iter(values)
    for line in record.lines:
        if isinstance(line, str):
            lines.append(line)
        elif len(line) == 1:
            lines += lines_of(line[0].kind, next(rest))
        else:
            lines.append(" ".join(filter(None, [lines_of(field.kind, next(rest))[0] for field in line])))
    return lines


def _rows(kind: Kind, rows: Sequence[Any]) -> list[str]:
    if isinstance(kind, Record) and kind.fields and is_inline(kind):
        kinds = [field.kind for field in kind.fields]
        if all(map(is_word, kinds)):  # column by column is several times faster
            return list(map(" ".join, zip(*map(words_of, kinds, zip(*rows, strict=True)), strict=True)))
    return [line for row in rows for line in lines_of(kind, row)]


def _calls(kind: Calls, calls: Sequence[Any]) -> list[str]:
    arguments = {
        method.name: iter(_rows(method.arguments, [call[1:] for call in calls if call[0] == method.name]))
        for method in kind.methods
    }
    written = ((call[0], next(arguments[call[0]])) for call in calls)
    return [f"{name} {rest}" if rest else name for name, rest in written]
