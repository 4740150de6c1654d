"""The built-in checkers, by name. Exported packages carry this file, so it keeps to Python 3.9."""

from __future__ import annotations

import re
from collections import Counter
from io import BytesIO
from itertools import zip_longest
from typing import Literal, Protocol

from msgspec import Struct

from judge.values.tokens import ACCEPTED, Tokens, quote, wrong
from judge.verdict import Check

_LINE = re.compile(rb"\S.*")


class BuiltInChecker(Protocol):
    def compare(self, answer: bytes, output: bytes) -> Check: ...


class Exact(Struct, frozen=True):
    """Compares byte for byte."""

    def compare(self, answer: bytes, output: bytes) -> Check:
        if output == answer:
            return ACCEPTED
        lines = enumerate(zip_longest(BytesIO(answer), BytesIO(output), fillvalue=b""), 1)
        line, (expected, got) = next(pair for pair in lines if pair[1][0] != pair[1][1])
        return wrong(f"Line {line}: expected {_shown(expected)}, got {_shown(got)}.")


class Lines(Struct, frozen=True):
    """The same lines in the same order, each compared by its tokens. Empty lines do not count."""

    def compare(self, answer: bytes, output: bytes) -> Check:
        if output == answer:
            return ACCEPTED
        for expected, got in zip_longest(_LINE.finditer(answer), _LINE.finditer(output)):
            wanted = _squeezed(expected[0]) if expected else b""
            if got is None:
                return wrong(f"The output ends where {_shown(wanted)} should follow.")
            if _squeezed(got[0]) != wanted:
                return wrong(f"Line {_line_of(got)}: expected {_shown(wanted)}, got {quote(got[0])}.")
        return ACCEPTED


class UnorderedLines(Struct, frozen=True):
    """The same lines in any order, each compared by its tokens. Empty lines do not count."""

    def compare(self, answer: bytes, output: bytes) -> Check:
        if output == answer:
            return ACCEPTED
        wanted = Counter(map(_squeezed, _LINE.findall(answer)))
        for got in _LINE.finditer(output):
            if not wanted[line := _squeezed(got[0])]:
                fault = "appears too often" if line in wanted else "is not in the answer"
                return wrong(f"Line {_line_of(got)}: {_shown(line)} {fault}.")
            wanted[line] -= 1
        if missing := +wanted:
            return wrong(f"The line {_shown(next(iter(missing)))} is missing.")
        return ACCEPTED


# The words that `checker:` takes. The two for any order depend on a function's result type: see values.py.
CheckerName = Literal["tokens", "exact", "lines", "unordered-lines", "any-order", "any-order-deep"]
CHECKERS: dict[str, BuiltInChecker] = {
    "tokens": Tokens(),
    "exact": Exact(),
    "lines": Lines(),
    "unordered-lines": UnorderedLines(),
}


def _line_of(match: re.Match[bytes]) -> int:
    return match.string.count(b"\n", 0, match.start()) + 1


def _shown(text: bytes) -> str:
    return quote(text, strip=False) if text else "the end of the output"


def _squeezed(line: bytes) -> bytes:
    return b" ".join(line.split())
