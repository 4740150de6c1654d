"""Compares a whole program's output with the answer as values. Exported packages carry this file."""

from __future__ import annotations

from msgspec import Struct

from judge.values.compare import Comparison
from judge.values.text import from_text, has_rows
from judge.values.tokens import ACCEPTED, Tokens, quote, wrong
from judge.verdict import Check


class Values(Struct, frozen=True):
    type: str
    comparison: Comparison

    def compare(self, answer: bytes, output: bytes) -> Check:
        if output == answer:
            return ACCEPTED
        try:
            expected = from_text(self.type, answer.decode(errors="replace"))
        except ValueError:  # the author's answer is a word such as IMPOSSIBLE
            return Tokens().compare(answer, output)
        try:
            got = from_text(self.type, output.decode(errors="replace"))
        except ValueError:
            printed = quote(output) if output.strip() else "nothing"
            return wrong(f"Expected {quote(answer)}, got {printed}, which is not of the type {self.type}.")
        if has_rows(self.type) and all(expected):  # an empty line is a row only where the answer has one
            got = list(filter(None, got))
        difference = self.comparison.difference(self.type, expected, got)
        return wrong(difference) if difference else ACCEPTED
