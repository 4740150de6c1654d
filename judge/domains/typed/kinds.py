"""The kinds of value that an input is made of. A value itself is a number, a string or a list of values."""

import math
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from judge.domains.typed.expressions import ExpressionError, Scope, evaluate, names_in

MAX_VALUES = 5_000_000  # in one input


class Range(Struct, frozen=True):
    """Two expressions. Both ends are included."""

    low: str
    high: str

    def __str__(self) -> str:
        return self.low if self.is_exact else f"{self.low}..{self.high}"

    @property
    def is_exact(self) -> bool:
        return self.low == self.high

    @property
    def names(self) -> frozenset[str]:
        return names_in(self.low) | names_in(self.high)

    def at(self, scope: Scope, scale: int = 1) -> tuple[int, int]:
        """Returns the least and the greatest integer in the range, after multiplying it by `scale`."""
        low, high = evaluate(self.low, scope), evaluate(self.high, scope)
        try:
            return math.ceil(round(low * scale, 6)), math.floor(round(high * scale, 6))
        except (ArithmeticError, TypeError, ValueError):
            raise ExpressionError(f"`{self}` is not a range of numbers") from None


class Number(Struct, frozen=True):
    range: Range
    decimals: int = 0  # 0 for an integer
    source: str = ""  # an earlier value, one of whose items this one tends to be


class Choice(Struct, frozen=True):
    """One of some numbers, characters or words."""

    options: tuple[Any, ...]
    weights: tuple[float, ...] = ()


class Text(Struct, frozen=True):
    size: Range
    of: Choice
    traits: tuple[str, ...] = ()
    source: str = ""
    fills_line: bool = False  # its bounds were narrowed, and the wider ones needed the rest of the line


class Array(Struct, frozen=True):
    """Items of one kind. `rows` and `repeat` are arrays of records."""

    size: Range
    of: "Kind"
    traits: tuple[str, ...] = ()
    noun: str = "item"  # or "row", or "case"
    totals: tuple[tuple[str, str], ...] = ()  # a name in each item, and the bound of its sum
    until: str = ""  # the line that follows the last item


class Grid(Struct, frozen=True):
    """A list of rows, each a list of cells."""

    height: Range
    width: Range
    of: "Number | Choice"
    spaced: bool
    counts: tuple[tuple[Any, Range], ...] = ()  # a symbol, and how many cells hold it
    border: tuple[Any, ...] = ()  # the symbols that the outermost cells may hold
    pairs: tuple[Any, ...] = ()  # symbols that are there twice or not at all; `counts` has them too


class Graph(Struct, frozen=True):
    """A list of edges, each two nodes and perhaps a weight."""

    nodes: Range
    size: Range
    traits: tuple[str, ...] = ()
    first: int = 1
    weight: "Number | None" = None
    is_tree: bool = False


class BinaryTree(Struct, frozen=True):
    """A list in level order, with None for a missing child."""

    size: Range
    of: Number
    traits: tuple[str, ...] = ()


class Field(Struct, frozen=True):
    name: str
    kind: "Kind"
    line: int = 0  # in the spec


class Condition(Struct, frozen=True):
    text: str
    line: int = 0  # in the spec
    reason: str = ""  # in words, for a condition that the author did not write


class Record(Struct, frozen=True):
    """Named values on one or more lines. Its value is the list of their values."""

    lines: tuple["tuple[Field, ...] | str", ...]  # a string is a line that is always the same
    conditions: tuple[Condition, ...] = ()

    @property
    def fields(self) -> list[Field]:
        return [field for line in self.lines if not isinstance(line, str) for field in line]

    @property
    def names(self) -> list[str]:
        return [field.name for field in self.fields]

    def scope_of(self, values: list[Any], outer: Scope) -> dict[str, Any]:
        return {**outer, **dict(zip(self.names, values, strict=True))}


class Method(Struct, frozen=True):
    name: str
    arguments: Record
    weight: float = 0  # 0 if the author gave none
    change: "int | None" = None  # in the number of items held; a method with 0 or less needs an item


class Calls(Struct, frozen=True):
    """A list of calls, each the method's name and then its arguments."""

    size: Range
    methods: tuple[Method, ...]

    @property
    def by_name(self) -> dict[str, Method]:
        return {method.name: method for method in self.methods}


Kind = Number | Choice | Text | Array | Grid | Graph | BinaryTree | Record | Calls


def is_word(kind: Kind) -> bool:
    """Tells whether a value is always written as exactly one word."""
    if isinstance(kind, Text):
        never_empty = not names_in(kind.size.low) and evaluate(kind.size.low, {}) > 0
        return never_empty and " " not in kind.of.options and not kind.fills_line
    return isinstance(kind, Number | Choice)


def is_inline(kind: Kind) -> bool:
    """Tells whether a value fits on one line."""
    if isinstance(kind, Array):
        return kind.noun == "item" and is_word(kind.of)
    if isinstance(kind, Record):
        return len(kind.lines) == 1 and all(is_inline(field.kind) for field in kind.fields)
    return isinstance(kind, Number | Choice | Text | BinaryTree)


def parts_of(kind: Kind) -> list[Kind]:
    if isinstance(kind, Record):
        return [field.kind for field in kind.fields]
    if isinstance(kind, Calls):
        return [method.arguments for method in kind.methods]
    if isinstance(kind, Graph):
        return [kind.weight] if kind.weight else []
    return [] if isinstance(kind, Number | Choice) else [kind.of]


def walk(kind: Kind) -> Iterator[Kind]:
    """Yields a kind and every kind inside it."""
    yield kind
    for part in parts_of(kind):
        yield from walk(part)


def has_order(kind: Kind) -> bool:
    """Tells whether values can be sorted. A binary tree's missing nodes cannot."""
    return not any(isinstance(part, BinaryTree) for part in walk(kind))


def sizes_of(kind: Kind) -> list[Range]:
    """Returns the ranges that say how many items, rows, columns, nodes or edges a value has."""
    if isinstance(kind, Grid):
        return [kind.height, kind.width]
    if isinstance(kind, Graph):
        return [kind.nodes, kind.size]
    return [] if isinstance(kind, Number | Choice | Record) else [kind.size]


def size_names(record: Record) -> list[str]:
    """Returns the record's own integers that give the size of another value."""
    used = {name for kind in walk(record) for size in sizes_of(kind) for name in size.names}
    return [field.name for field in record.fields if field.name in used and isinstance(field.kind, Number)]


def edge_record(graph: Graph) -> Record:
    """Describes one edge as a row."""
    last = graph.nodes.low if graph.first == 1 else f"{graph.nodes.low}{graph.first - 1:+}"
    node = Number(Range(str(graph.first), last))
    weight = (Field("the weight", graph.weight),) if graph.weight else ()
    return Record(((Field("the first node", node), Field("the second node", node), *weight),))


def clamp(number: int, low: int, high: int) -> int:
    return max(low, min(number, high))
