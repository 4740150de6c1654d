"""An edit, and what it does to a file's lines."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from judge.languages.outline import Span, edited


class Change(Struct, frozen=True):
    """New text for a span of bytes."""

    span: Span
    text: str
    # For a change of whole statements: what it does, and the statement that it removes or is put beside.
    action: Literal["replace", "remove", "before", "after", "other"] = "replace"
    anchor: Span = (0, 0)


class Edit(Struct, frozen=True):
    kind: str  # such as "comparison" or "variable"
    cost: float  # the lower, the likelier it undoes a mistake
    changes: tuple[Change, ...]
    family: str = ""  # edits of one family are also tried together, as on both coordinates
    speed: bool = False  # it can cure a program that is too slow
    pattern: tuple[str, str] | None = None  # a trap's `find` and `put`

    @property
    def overlaps(self) -> bool:
        spans = sorted(change.span for change in self.changes)
        return any(first[1] > second[0] for first, second in pairwise(spans))


def applied(text: bytes, changes: Sequence[Change], offset: int = 0) -> bytes:
    """Returns the text with the changes made. `offset` is where this text starts in its file."""
    moved = (((it.span[0] - offset, it.span[1] - offset), it.text.encode()) for it in changes)
    return edited(text, moved)


def changed_lines(text: bytes, changes: Sequence[Change]) -> Iterator[tuple[int, str, str]]:
    """Yields each changed line's number, old text and new text.

    A removed line becomes empty. An added line joins its neighbour's new text, so no number moves.
    """
    for start, end, group in _by_lines(text, changes):
        before = text[start:end].decode().split("\n")
        after = applied(text[start:end], group, start).decode().split("\n", len(before) - 1)
        after += [""] * (len(before) - len(after))
        for number, (old, new) in enumerate(zip(before, after, strict=True), text.count(b"\n", 0, start) + 1):
            if old != new:
                yield number, old, new


def line_span(text: bytes, span: Span) -> Span:
    """Widens a span to whole lines, without the last line's end."""
    end = text.find(b"\n", span[1])
    return text.rfind(b"\n", 0, span[0]) + 1, len(text) if end < 0 else end


def _by_lines(text: bytes, changes: Sequence[Change]) -> list[tuple[int, int, list[Change]]]:
    groups: list[tuple[int, int, list[Change]]] = []
    for change in sorted(changes, key=lambda change: change.span):
        start, end = line_span(text, change.span)
        if groups and start <= groups[-1][1]:
            groups[-1] = groups[-1][0], end, [*groups[-1][2], change]
        else:
            groups.append((start, end, [change]))
    return groups
