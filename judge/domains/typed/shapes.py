"""What one generated input should be like, and the shapes that each kind of value can take."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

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
)

LARGEST = 10**18  # a size that every bound cuts down

Shape = Literal[
    "random", "sorted", "reversed", "equal", "peak", "valley", "zigzag", "nearly-sorted", "periodic",
    "palindrome", "matched", "nested", "long", "short", "phases", "path", "star", "caterpillar", "balanced",
    "acyclic", "cycle", "layered", "search", "nearly-search", "open", "serpentine", "spiral", "braided",
    "perfect", "rooms", "blobs", "checkered", "snake",
]  # fmt: skip
# near: a few values close to 0, so that they collide. low, high: a few close to that bound.
Values = Literal["near", "any", "extremes", "low", "high", "least", "greatest"]

ORDERS: tuple[Shape, ...] = ("sorted", "reversed", "valley", "zigzag", "peak", "nearly-sorted")
REPEATS: tuple[Shape, ...] = ("equal", "periodic", "palindrome")
TREES: tuple[Shape, ...] = ("path", "star", "caterpillar", "balanced")
GRAPHS: tuple[Shape, ...] = ("path", "layered", "cycle", "star", "acyclic", "caterpillar", "balanced")
_BINARY_TREES: tuple[Shape, ...] = ("path", "balanced", "zigzag", "search", "nearly-search", "nearly-search")
_OF_SYMBOLS: tuple[Shape, ...] = ("open", "open", "serpentine", "serpentine", "braided", "braided", "blobs")
_OF_QUANTITIES: tuple[Shape, ...] = ("sorted", "snake", "reversed", "spiral", "braided", "checkered", "equal")
_FEW = 5  # a range with at most this many numbers is a set of symbols


class Plan(Struct, frozen=True):
    least: int  # items in each collection, where its bounds allow that
    most: int
    shape: Shape = "random"
    values: Values = "any"
    spread: int = 4  # how many different values `near`, `low` and `high` have
    aspect: Literal["even", "wide", "tall"] = "even"  # wide: the first size is 1. tall: the others are
    variant: int = 0  # chooses which symbols a grid's shape is made of
    growing: bool = False  # integers that are not sizes grow with the size too


def shapes_of(kind: Kind) -> tuple[Shape, ...]:
    """Returns the shapes that mean something for this kind, the hardest for slow solutions first."""
    if isinstance(kind, Grid):
        return (
            (*_OF_SYMBOLS, "spiral", "rooms", "perfect", "checkered") if symbols_of(kind) else _OF_QUANTITIES
        )
    if isinstance(kind, Graph):
        return TREES if kind.is_tree else GRAPHS
    if isinstance(kind, BinaryTree):
        return _BINARY_TREES
    if isinstance(kind, Calls):
        return ("phases", "sorted", "reversed")
    if isinstance(kind, Text):
        return ("nested", "matched") if bracket_pairs(kind.of.options) else (*REPEATS[1:], "sorted", "equal")
    if not isinstance(kind, Array) or kind.noun == "case":
        return ()
    if "parents" in kind.traits:
        return TREES
    return ("long", "short", *ORDERS[:2]) if isinstance(kind.of, Record) else (*ORDERS, *REPEATS)


def symbols_of(kind: Grid) -> Choice | None:
    """Returns the symbols that fill the grid, or None if its cells are quantities or letters."""
    of = kind.of
    if isinstance(of, Number):
        low, high = (0, _FEW) if of.range.names or of.decimals else of.range.at({})
        return Choice(tuple(range(low, high + 1))) if high - low < _FEW else None
    if len(of.options) > 2 * _FEW and not (kind.counts or of.weights):
        return None
    free = [at for at, option in enumerate(of.options) if option not in dict(kind.counts)]
    return Choice(tuple(of.options[at] for at in free), tuple(of.weights[at] for at in free if of.weights))


def bracket_pairs(characters: Sequence[str]) -> list[str]:
    """Returns the pairs of brackets in an alphabet that is mostly brackets."""
    pairs = [pair for pair in ("()", "[]", "{}", "<>") if set(pair) <= set(characters)]
    return pairs if 4 * len(pairs) >= len(characters) else []
