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
    from chardet import EncodingEra, detect

    # Old Mac and DOS code pages are left out: on a short text they win over the ones that editors save in.
    usual = EncodingEra.MODERN_WEB | EncodingEra.LEGACY_ISO
    found = detect(content, encoding_era=usual, prefer_superset=True, max_bytes=len(content))
    return content.decode(found["encoding"] or "utf-8", "replace").removeprefix("\ufeff")


def did_you_mean(word: str, choices: Iterable[str], strict: bool = False) -> str:
    """Returns "Did you mean 'x'?" for the closest choice, or "". If `strict`, it must be very close."""
    from difflib import get_close_matches

    word, known = word.strip().lower(), {choice.lower(): choice for choice in choices}
    near = get_close_matches(word, known, 1, 0.9 if strict else 0.6)
    if not strict:
        near += [choice for choice in known if choice.startswith(word)]
    return f"Did you mean {known[near[0]]!r}?" if near and word else ""
