"""The built-in checkers. Exported packages carry this file, so it keeps to what Python 3.9 has."""

from __future__ import annotations

import math
import re
from collections import Counter
from io import BytesIO
from itertools import zip_longest

from msgspec import Struct

from judge.domains.routes.check.tokens import ACCEPTED, TOKEN, compare, quote, wrong
from judge.verdict import Check

_TOKEN_OR_SPACE = re.compile(rb"\S+|\s+")
_LINE = re.compile(rb"\S.*")
_NUMBER = re.compile(rb"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?")


class Tokens(Struct, frozen=True):
    """Compares what lies between white space. Either tolerance suffices for a number."""

    ignore_case: bool = False
    exact_space: bool = False
    absolute_tolerance: float | None = None
    relative_tolerance: float | None = None

    def compare(self, answer: bytes, output: bytes) -> Check:
        if output == answer:
            return ACCEPTED
        if self == Tokens():
            return compare(answer, output)
        pattern = _TOKEN_OR_SPACE if self.exact_space else TOKEN
        for expected, got in zip_longest(pattern.finditer(answer), pattern.finditer(output)):
            if got is None:
                return wrong(f"The output ends where {_shown(expected[0])} should follow.")
            if expected is None or not self._same(expected[0], got[0]):
                wanted = _shown(expected[0]) if expected else "the end of the output"
                return wrong(f"Line {_line_of(got)}: expected {wanted}, got {_shown(got[0])}.")
        return ACCEPTED

    def _same(self, expected: bytes, got: bytes) -> bool:
        if expected == got or (self.ignore_case and expected.lower() == got.lower()):
            return True
        if self.absolute_tolerance is None and self.relative_tolerance is None:
            return False
        right, given = _number(expected), _number(got)
        if right is None or given is None:
            return False
        allowed = max(self.absolute_tolerance or 0, (self.relative_tolerance or 0) * abs(right))
        return abs(right - given) <= allowed


class Exact(Struct, frozen=True):
    """Byte for byte."""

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


def _number(token: bytes) -> float | None:
    """Stricter than float(), which takes nan, inf and 1_000."""
    if _NUMBER.fullmatch(token) and math.isfinite(value := float(token)):
        return value
    return None


def _line_of(match: re.Match[bytes]) -> int:
    return match.string.count(b"\n", 0, match.start()) + 1


def _shown(text: bytes) -> str:
    return quote(text, strip=False) if text else "the end of the output"


def _squeezed(line: bytes) -> bytes:
    return b" ".join(line.split())
