"""Reads numbers, choices and strings from their words, many at a time."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from judge.domains.typed.expressions import Scope, compiled, names_in
from judge.domains.typed.kinds import Choice, Kind, Number, Range, Text
from judge.domains.typed.promises import order_flaw

Columns = Mapping[str, Sequence[Any]]  # the earlier values of the same rows, by name


class BadWord(Exception):
    def __init__(self, index: int, reason: str) -> None:
        self.index = index
        self.reason = reason


def read_words(kind: Kind, words: Sequence[str], scope: Scope, columns: Columns) -> list[Any]:
    """Returns the value of each word. Raises BadWord."""
    if not words:
        return []
    if isinstance(kind, Number):
        return _numbers(kind, words, scope, columns)
    if isinstance(kind, Text):
        return _texts(kind, words, scope, columns)
    assert isinstance(kind, Choice)
    options = {str(option): option for option in kind.options}
    try:
        return list(map(options.__getitem__, words))
    except KeyError as error:
        listed = " ".join(options) if len(options) <= 30 else "the allowed values"
        word = error.args[0]
        raise BadWord(words.index(word), f"must be one of {listed}, not {word[:30]!r}") from None


def bounds_by_row(
    bounds: Range, count: int, scope: Scope, columns: Columns, scale: int = 1
) -> tuple[Sequence[int], Sequence[int]]:
    """Returns the least and the greatest allowed integer in each of `count` rows."""

    def ends(text: str, end: int) -> Sequence[int]:
        exact = Range(text, text)
        local = [name for name in names_in(text) if name in columns]
        if not local:
            return [exact.at(scope, scale)[end]] * count
        if text in columns and scale == 1 and isinstance(columns[text][0], int):
            return columns[text]
        row, function, found = dict(scope), compiled(text), []
        for values in zip(*(columns[name] for name in local), strict=True):
            row.update(zip(local, values, strict=True))
            try:
                value = function(row) * scale
            except (ArithmeticError, LookupError, TypeError, ValueError):
                value = None
            found.append(value if isinstance(value, int) else exact.at(row, scale)[end])
        return found

    return ends(bounds.low, 0), ends(bounds.high, 1)


def first_outside(values: Sequence[int], lows: Sequence[int], highs: Sequence[int]) -> int | None:
    if all(map(int.__le__, lows, values)) and all(map(int.__le__, values, highs)):
        return None
    return next(at for at, value in enumerate(values) if not lows[at] <= value <= highs[at])


def _numbers(kind: Number, words: Sequence[str], scope: Scope, columns: Columns) -> list[Any]:
    pattern = r"-?[0-9]{1,1300}" + (rf"(?:\.[0-9]{{1,{kind.decimals}}})?" if kind.decimals else "")
    scale = 10**kind.decimals
    try:
        if not re.fullmatch(r"[-.0-9]*", "".join(words)):
            raise ValueError
        if kind.decimals and not all(map(re.compile(pattern).fullmatch, words)):
            raise ValueError
        units = [round(float(word) * scale) for word in words] if kind.decimals else list(map(int, words))
    except (ValueError, OverflowError):
        at = next((at for at, word in enumerate(words) if not re.fullmatch(pattern, word)), 0)
        wanted = f"a number with at most {kind.decimals} decimals" if kind.decimals else "an integer"
        raise BadWord(at, f"must be {wanted}, not {words[at][:30]!r}") from None
    if kind.range.names.isdisjoint(columns):
        low, high = kind.range.at(scope, scale)
        inside = low <= min(units) and max(units) <= high
    else:
        inside = False
    if not inside:
        lows, highs = bounds_by_row(kind.range, len(words), scope, columns, scale)
        if (bad := first_outside(units, lows, highs)) is not None:
            ends = [end / scale if kind.decimals else end for end in (lows[bad], highs[bad])]
            raise BadWord(bad, f"must be from {ends[0]} to {ends[1]}, not {words[bad][:30]}")
    return [unit / scale for unit in units] if kind.decimals else units


def _texts(kind: Text, words: Sequence[str], scope: Scope, columns: Columns) -> list[str]:
    lows, highs = bounds_by_row(kind.size, len(words), scope, columns)
    if (at := first_outside(list(map(len, words)), lows, highs)) is not None:
        raise BadWord(at, f"must have {wanted_count(lows[at], highs[at])} characters, not {len(words[at])}")
    if strays := set("".join(words)).difference(kind.of.options):
        stray = min(strays)
        raise BadWord([stray in word for word in words].index(True), f"must not hold {stray!r}")
    for index, word in enumerate(words if kind.traits else ()):
        if flaw := order_flaw(kind.traits, word):
            raise BadWord(index, flaw)
    return list(words)


def wanted_count(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
