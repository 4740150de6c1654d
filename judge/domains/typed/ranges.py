"""Reads a range from YAML, and checks the names that its expressions use."""

import re
from collections.abc import Mapping
from itertools import product

from judge.core.text import did_you_mean
from judge.core.yaml.nodes import Node
from judge.domains.typed.expressions import ExpressionError, compiled, names_in, scanned_names
from judge.domains.typed.keys import text_of
from judge.domains.typed.kinds import Choice, Kind, Number, Range
from judge.errors import SpecError

RANGE_HINT = "Write a range as 1..100, or another kind of value as {array: n, of: 0..9}."

Spans = Mapping[str, tuple[int, int]]  # the least and the greatest value of each integer


def range_of(node: Node, known: dict[str, Kind]) -> Range:
    """Reads `low..high`, or one expression that is both. It may use the names in `known`."""
    ends = [end.strip() for end in text_of(node, "a range such as 1..100").split("..")]
    if len(ends) > 2 or not all(ends):
        raise SpecError(f"{node.value!r} is not a range.", RANGE_HINT, line=node.line)
    for end in ends:
        check_expression(end, node.line, known)
        if end in known and not _is_numeric(known[end]):
            raise SpecError(f"{end} is not a number.", f"For its length, write len({end}).", line=node.line)
    bounds = Range(ends[0], ends[-1])
    try:
        if not bounds.names:
            bounds.at({})
    except ExpressionError as error:
        raise SpecError(f"{error}.", line=node.line) from None
    return bounds


def _is_numeric(kind: Kind) -> bool:
    return isinstance(kind, Number) or (isinstance(kind, Choice) and isinstance(kind.options[0], int))


def span_of(bounds: Range, spans: Spans, scale: int = 1) -> tuple[int, int] | None:
    """Returns the least and the greatest value that the range can ever hold, if that is plain."""
    names = sorted(bounds.names)
    turns = re.search(r"%|abs|comb", str(bounds))  # its extremes may not lie at those of its names
    if not spans.keys() >= set(names) or len(names) > 6 or (names and turns):
        return None
    try:
        corners = product(*(spans[name] for name in names))
        ends = [bounds.at(dict(zip(names, corner, strict=True)), scale) for corner in corners]
    except ExpressionError:
        return None
    return min(low for low, _ in ends), max(high for _, high in ends)


def check_expression(text: str, line: int, known: dict[str, Kind]) -> None:
    try:
        compiled(text)
    except ExpressionError as error:
        raise SpecError(f"This cannot be read: {error}.", line=line) from None
    for name in sorted(names_in(text) - known.keys()):
        hint = did_you_mean(name, known) or "An expression may use only names that come before it."
        raise SpecError(f"`{text}` uses the unknown name {name!r}.", hint, line=line)


def refuse_scan(text: str, line: int, outer: dict[str, Kind]) -> None:
    """Refuses an expression that would go through a whole outer value again for every row."""
    for name in sorted(scanned_names(text) & outer.keys()):
        if not isinstance(outer[name], Number | Choice):
            message = f"`{text}` would go through all of {name} once for each row."
            raise SpecError(message, "Check this in a `validator` instead.", line=line)
