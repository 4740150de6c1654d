"""Comparing an output with the answer, token by token."""

import re
from itertools import islice

from judge.verdict import Check, Verdict

TOKEN = re.compile(rb"\S+")
QUOTED_BYTES = 60
ACCEPTED = Check(Verdict.AC)


def compare(answer: bytes, output: bytes) -> Check:
    """White space of any kind and amount separates tokens, and makes no other difference."""
    if answer == output:
        return ACCEPTED
    expected = answer.split()
    got = output.split(None, len(expected))  # whatever is left over stays in one piece
    if got == expected:
        return ACCEPTED
    if not got:
        return wrong(f"Printed nothing; expected {quote(answer)}.")
    pairs = enumerate(zip(expected, got, strict=False))
    same = next((number for number, (a, b) in pairs if a != b), min(len(expected), len(got)))
    if same == len(expected):
        return wrong(f"Extra output after the answer: {quote(got[-1])}.")
    if output.rsplit(None, len(expected))[1:] == expected:
        return wrong(f"Extra output before the answer: {quote(output.rsplit(None, len(expected))[0])}.")
    if same == len(got):
        return wrong(
            f"The output ends too soon; expected {quote(b' '.join(expected[same : same + 30]))} next."
        )
    line, printed = _line_of_token(output, same)
    place = f"Line {line}: expected" if len(expected) > 1 else "Expected"
    wanted = _line_of_token(answer, same)[1]
    if quote(wanted) == quote(printed):  # the lines differ only past what a message shows
        return wrong(f"{place} {quote(expected[same])} as token {same + 1}, got {quote(got[same])}.")
    return wrong(f"{place} {quote(wanted)}, got {quote(printed if len(expected) > 1 else output)}.")


def _line_of_token(text: bytes, number: int) -> tuple[int, bytes]:
    """The line that holds this token, and the line's number."""
    place = next(islice(TOKEN.finditer(text), number, None)).start()
    first, last = text.rfind(b"\n", 0, place) + 1, text.find(b"\n", place)
    return text.count(b"\n", 0, place) + 1, text[first:] if last < 0 else text[first:last]


def quote(text: bytes, *, strip: bool = True) -> str:
    """The beginning of any bytes, on one line, with nothing in it that a terminal would obey."""
    text = text.strip() if strip else text
    shown = repr(text[:QUOTED_BYTES].decode(errors="replace"))
    return shown + "..." * (len(text) > QUOTED_BYTES)


def wrong(message: str) -> Check:
    return Check(Verdict.WA, message)
