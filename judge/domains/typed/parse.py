"""Reads and validates an input. Exported packages carry this module, so it needs only Python 3.9."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from judge.core.gc_pause import gc_paused
from judge.domains.errors import InvalidInput
from judge.domains.typed import promises
from judge.domains.typed.expressions import ExpressionError, Scope, holds
from judge.domains.typed.kinds import (
    MAX_VALUES,
    Array,
    BinaryTree,
    Calls,
    Field,
    Graph,
    Grid,
    Kind,
    Range,
    Record,
    Text,
    edge_record,
    is_inline,
    is_word,
)
from judge.domains.typed.structures import in_order
from judge.domains.typed.words import BadWord, Columns, read_words, wanted_count

Line = tuple[int, str]  # its number from 1, and its text


@lru_cache(maxsize=1)  # a new test is parsed by its generator, and again for the model solution
@gc_paused()
def parse(record: Record, text: str) -> list[Any]:
    """Returns the values of a valid input. Extra blanks between words are allowed. Raises InvalidInput."""
    reader = _Reader(text)
    try:
        values = reader.record(record, {})
    except ExpressionError as error:
        raise InvalidInput(str(error), reader.done) from None
    for number, line in enumerate(reader.lines[reader.done :], reader.done + 1):
        if line.strip():
            raise InvalidInput("the input should have ended before this line", number)
    return values


class _Reader:
    def __init__(self, text: str) -> None:
        self.lines = text.removeprefix("\ufeff").replace("\r\n", "\n").split("\n")
        if not self.lines[-1]:
            self.lines.pop()
        self.done = 0

    def take(self, name: str, count: int = 1) -> list[Line]:
        """Returns the next lines. A single missing line counts as empty, because editors drop those."""
        if count == 1 and self.done >= len(self.lines) and self.done < MAX_VALUES:
            self.done += 1
            return [(self.done, "")]
        if count and not 0 < count <= len(self.lines) - self.done:
            raise InvalidInput(f"the input ends before the {count} lines of {name} do", len(self.lines) or 1)
        self.done += count
        return list(enumerate(self.lines[self.done - count : self.done], self.done - count + 1))

    def record(self, record: Record, outer: Scope) -> list[Any]:
        scope = dict(outer)
        for line in record.lines:
            if isinstance(line, str):
                self._literal(line)
            elif is_inline(line[0].kind):
                _read_line(line, self.take(line[0].name)[0], scope)
            else:
                scope[line[0].name] = self._block(line[0].name, line[0].kind, scope)
        _check_conditions(record, scope, self.done if outer else None)
        return [scope[name] for name in record.names]

    def _literal(self, wanted: str) -> None:
        number, text = self.take("")[0]
        if text.split() != wanted.split():
            raise InvalidInput(f"this line must be {repr(wanted) if wanted else 'empty'}", number)

    def _block(self, name: str, kind: Kind, scope: Scope) -> Any:
        first = self.done + 1
        if isinstance(kind, Grid):
            value = [_grid_row(name, kind, line, scope) for line in self.take(name, kind.height.at(scope)[0])]
            flaw = promises.grid_flaw(kind, value, scope)
        elif isinstance(kind, Graph):
            nodes = kind.nodes.at(scope)[0]
            if nodes > MAX_VALUES:
                raise InvalidInput(f"{name} has more than {MAX_VALUES:,} nodes", first)
            value = _read_rows(edge_record(kind), self.take(name, max(0, kind.size.at(scope)[0])), scope)
            flaw = promises.graph_flaw(kind, value, nodes)
        elif isinstance(kind, Calls):
            value = _read_calls(kind, self.take(name, self._line_count(name, kind.size, "", scope)), scope)
            flaw = promises.calls_flaw(kind, value)
        else:
            assert isinstance(kind, Array)
            value = self._items(name, kind, scope)
            flaw = promises.array_flaw(kind, value, scope)
        if flaw:
            raise InvalidInput(f"{name} {flaw}", first)
        return value

    def _items(self, name: str, kind: Array, scope: Scope) -> list[Any]:
        item = kind.of if isinstance(kind.of, Record) else Record(((Field(f"an item of {name}", kind.of),),))
        if not (kind.size.is_exact or kind.until) and is_word(item.fields[0].kind):
            while len(self.lines) > self.done and not self.lines[-1].strip():  # blank lines cannot be items
                self.lines.pop()
        if is_inline(item) and item.fields:
            lines = self.take(name, self._line_count(name, kind.size, kind.until, scope))
            rows = _read_rows(item, lines, scope)
        else:
            low, high = kind.size.at(scope)
            rows = []
            while len(rows) < low if low == high and not kind.until else self._goes_on(kind.until):
                rows.append(self.record(item, {**scope, "": None}))
            _check_count(name, len(rows), kind.size, scope, self.done, f"{kind.noun}s")
        if kind.until:
            self._literal(kind.until)
        return rows if item is kind.of else [row[0] for row in rows]

    def _goes_on(self, until: str, ahead: int = 0) -> bool:
        at = self.done + ahead
        return at < len(self.lines) and not (until and self.lines[at].split() == until.split())

    def _line_count(self, name: str, size: Range, until: str, scope: Scope) -> int:
        if size.is_exact and not until:
            return size.at(scope)[0]
        count = 0
        while self._goes_on(until, count):
            count += 1
        _check_count(name, count, size, scope, self.done + count, "lines")
        return count


def _check_count(name: str, count: int, size: Range, scope: Scope, number: int, noun: str) -> None:
    low, high = size.at(scope)
    if not low <= count <= high:
        raise InvalidInput(f"{name} must have {wanted_count(low, high)} {noun}, not {count}", number)


def _check_conditions(record: Record, scope: Scope, number: "int | None") -> None:
    for condition in record.conditions:
        if not holds(condition.text, scope):
            raise InvalidInput(f"the condition `{condition.text}` does not hold", number)


def _words(name: str, kind: Kind, words: Sequence[str], scope: Scope, number: int) -> list[Any]:
    try:
        return read_words(kind, words, scope, {})
    except BadWord as bad:
        raise InvalidInput(f"{name} {bad.reason}", number) from None


def _read_line(fields: Sequence[Field], line: Line, scope: dict[str, Any]) -> None:
    """Adds the line's values to `scope`. The last value takes the rest of the line."""
    number, rest = line
    for place, field in enumerate(fields, 1):
        name, kind = field.name, field.kind
        if is_word(kind):
            word, _, rest = rest.lstrip(" \t").replace("\t", " ").partition(" ")
            if not word:
                raise InvalidInput(f"{name} is missing", number)
            scope[name] = _words(name, kind, [word], scope, number)[0]
        elif isinstance(kind, Text):
            scope[name], rest = _words(name, kind, [rest], scope, number)[0], ""
        elif isinstance(kind, Record):
            scope[name], rest = _read_rows(kind, [(number, rest)], scope)[0], ""
        else:
            assert isinstance(kind, Array | BinaryTree)
            words = list(filter(None, rest.replace("\t", " ").split(" ")))
            count = len(words) if place == len(fields) else kind.size.at(scope)[0]
            scope[name], rest = _inline(name, kind, words[:count], scope, number), " ".join(words[count:])
    if rest.strip(" \t"):
        raise InvalidInput(f"the line should have ended before {rest.strip()[:30]!r}", number)


def _inline(name: str, kind: Array | BinaryTree, words: list[str], scope: Scope, number: int) -> list[Any]:
    present = [word for word in words if word != "null"] if isinstance(kind, BinaryTree) else words
    _check_count(name, len(present), kind.size, scope, number, "values")
    value = _words(f"each value of {name}", kind.of, present, scope, number)
    if isinstance(kind, Array):
        flaw = promises.array_flaw(kind, value, scope)
    else:
        nodes = iter(value)
        value = [None if word == "null" else next(nodes) for word in words]
        while value and value[-1] is None:
            value.pop()
        flaw = _tree_flaw(kind, value)
    if flaw:
        raise InvalidInput(f"{name} {flaw}", number)
    return value


def _tree_flaw(kind: BinaryTree, level_order: list[Any]) -> str:
    try:
        values = in_order(level_order)[0]
    except ValueError as error:
        return f"must be in level order, but {error}"
    if "search" in kind.traits and promises.order_flaw(["sorted", "distinct"], values):
        return "must be a binary search tree with distinct values"
    return promises.order_flaw(kind.traits, values)


def _grid_row(name: str, kind: Grid, line: Line, scope: Scope) -> list[Any]:
    number, text = line
    width = kind.width.at(scope)[0]
    cells = text.split() if kind.spaced else list(text[:width] + text[width:].rstrip(" \t"))
    _check_count(f"each row of {name}", len(cells), kind.width, scope, number, "cells")
    return _words(f"each cell of {name}", kind.of, cells, scope, number)


def _read_rows(record: Record, lines: Sequence[Line], outer: Scope) -> list[list[Any]]:
    """Reads a record from each line."""
    fields, names, scope = record.fields, record.names, dict(outer)
    if lines and fields and all(is_word(field.kind) for field in fields):
        table = [text.split() for _, text in lines]
        if set(map(len, table)) == {len(fields)}:
            rows = list(map(list, zip(*_read_columns(fields, table, lines, outer).values(), strict=True)))
            for row, (number, _) in zip(rows, lines if record.conditions else (), strict=False):
                scope.update(zip(names, row, strict=True))
                _check_conditions(record, scope, number)
            return rows
    rows = []
    for line in lines:
        _read_line(fields, line, scope)
        _check_conditions(record, scope, line[0])
        rows.append([scope[name] for name in names])
    return rows


def _read_columns(
    fields: list[Field], table: list[list[str]], lines: Sequence[Line], scope: Scope
) -> Columns:
    columns: dict[str, list[Any]] = {}
    for field, words in zip(fields, zip(*table, strict=True), strict=True):
        try:
            columns[field.name] = read_words(field.kind, words, scope, columns)
        except BadWord as bad:
            raise InvalidInput(f"{field.name} {bad.reason}", lines[bad.index][0]) from None
    return columns


def _read_calls(kind: Calls, lines: Sequence[Line], scope: Scope) -> list[list[Any]]:
    by_method: dict[str, list[Line]] = {method.name: [] for method in kind.methods}
    names = []
    for number, text in lines:
        name, _, arguments = text.lstrip(" ").partition(" ")
        if name not in by_method:
            raise InvalidInput(f"a call must start with {' or '.join(by_method)}, not {name[:30]!r}", number)
        by_method[name].append((number, arguments))
        names.append(name)
    rows = {it.name: iter(_read_rows(it.arguments, by_method[it.name], scope)) for it in kind.methods}
    return [[name, *next(rows[name])] for name in names]
