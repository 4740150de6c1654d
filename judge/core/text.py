"""Small helpers for text."""

from collections.abc import Iterable
from contextlib import suppress


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def decode(content: bytes) -> str:
    """Returns the text of a source or test file in any encoding, without its byte-order mark."""
    # UTF-16 with no byte-order mark is often valid UTF-8 too, but it has NUL bytes.
    if b"\0" not in content:
        with suppress(UnicodeDecodeError):
            return content.decode("utf-8-sig")  # the usual file does not wait for the library to load
    from charset_normalizer import from_bytes

    best = from_bytes(content).best()
    return content.decode("utf-8-sig", "replace") if best is None else str(best)


def closest(word: str, choices: Iterable[str]) -> str | None:
    """Returns the choice that `word` is most likely a misspelling of, if one is close. Case is ignored."""
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    return next((by_lower_case[near] for near in get_close_matches(word.lower(), by_lower_case, 1)), None)


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Returns "Did you mean X?" for the closest choice, or "" if none is close."""
    near = closest(word, choices)
    return f"Did you mean {near}?" if near else ""
