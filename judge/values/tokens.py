"""Compares an output with the answer, token by token. Exported packages carry this file."""

from __future__ import annotations

import math
import re
from itertools import islice

from msgspec import Struct

from judge.verdict import Check, Verdict

QUOTED_BYTES = 60
ACCEPTED = Check(Verdict.AC)

_TOKEN = re.compile(rb"\S+")
_TOKEN_OR_SPACE = re.compile(rb"\S+|\s+")
_NUMBER = re.compile(rb"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?")


class Tokens(Struct, frozen=True):
    """Compares the tokens between white space. A number may be within either tolerance."""

    ignore_case: bool = False
    exact_space: bool = False  # each run of white space is a token too
    absolute_tolerance: float | None = None
    relative_tolerance: float | None = None

    def compare(self, answer: bytes, output: bytes) -> Check:
        if answer == output:
            return ACCEPTED
        expected = self._split(answer, len(answer))
        got = self._split(output, len(expected))
        if got == expected:
            return ACCEPTED
        pairs = enumerate(zip(expected, got, strict=False))
        differing = (index for index, (a, b) in pairs if a != b and not self._same(a, b))
        same = next(differing, min(len(expected), len(got)))
        if same == len(expected) == len(got):
            return ACCEPTED
        if self.exact_space:
            return wrong(_describe_token(expected, got, same))
        return wrong(_describe_line(answer, output, expected, got, same))

    def _split(self, text: bytes, count: int) -> list[bytes]:
        """Splits off at most `count` tokens and one more piece, so that a huge output takes little memory."""
        if self.exact_space:
            return [match[0] for match in islice(_TOKEN_OR_SPACE.finditer(text), count + 1)]
        return text.split(None, count)

    def _same(self, expected: bytes, got: bytes) -> bool:
        if self.ignore_case and expected.lower() == got.lower():
            return True
        if self.absolute_tolerance is None and self.relative_tolerance is None:
            return False
        right, given = _number(expected), _number(got)
        if right is None or given is None:
            return False
        allowed = max(self.absolute_tolerance or 0, (self.relative_tolerance or 0) * abs(right))
        return abs(right - given) <= allowed


def _number(token: bytes) -> float | None:
    """Parses a finite number. Unlike float(), it refuses nan, inf and 1_000."""
    if _NUMBER.fullmatch(token) and math.isfinite(value := float(token)):
        return value
    return None


def _describe_token(expected: list[bytes], got: list[bytes], same: int) -> str:
    """Describes the difference after `same` equal tokens, where white space counts."""
    wanted = quote(expected[same], strip=False) if same < len(expected) else "the end of the output"
    if same == len(got):
        return f"The output ends where {wanted} should follow."
    line = sum(token.count(b"\n") for token in got[:same]) + 1
    return f"Line {line}: expected {wanted}, got {quote(got[same], strip=False)}."


def _describe_line(answer: bytes, output: bytes, expected: list[bytes], got: list[bytes], same: int) -> str:
    """Describes the difference after `same` equal tokens."""
    if not got:
        return f"Printed nothing; expected {quote(answer)}."
    if same == len(expected):
        return f"Extra output after the answer: {quote(got[-1])}."
    before, *ending = output.rsplit(None, len(expected))
    if ending == expected:
        return f"Extra output before the answer: {quote(before)}."
    if same == len(got):
        return f"The output ends too soon; expected {quote(b' '.join(expected[same : same + 30]))} next."
    line, printed = _line_of_token(output, same)
    place = f"Line {line}: expected" if len(expected) > 1 else "Expected"
    wanted = _line_of_token(answer, same)[1]
    if quote(wanted) == quote(printed):  # the lines differ only past what a message shows
        return f"{place} {quote(expected[same])} as token {same + 1}, got {quote(got[same])}."
    return f"{place} {quote(wanted)}, got {quote(printed if len(expected) > 1 else output)}."


def _line_of_token(text: bytes, number: int) -> tuple[int, bytes]:
    """Returns the number and the text of the line that holds this token."""
    place = next(islice(_TOKEN.finditer(text), number, None)).start()
    first, last = text.rfind(b"\n", 0, place) + 1, text.find(b"\n", place)
    return text.count(b"\n", 0, place) + 1, text[first:] if last < 0 else text[first:last]


def quote(text: bytes, *, strip: bool = True) -> str:
    """Quotes the start of any bytes on one line, with control characters escaped."""
    text = text.strip() if strip else text
    shown = repr(text[:QUOTED_BYTES].decode(errors="replace"))
    return shown + "..." * (len(text) > QUOTED_BYTES)


def wrong(message: str) -> Check:
    return Check(Verdict.WA, message)
