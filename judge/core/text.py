"""Small helpers for text."""

import re
from collections.abc import Iterable

GUESSED_CODE_PAGE = "not UTF-8, so its code page was guessed"  # said of a test
_END_OF_FILE = re.compile(r"\x1a[\x1a\s]*\Z")  # Ctrl-Z


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def decode(content: bytes, encoding: str | None = None) -> str:
    """Returns the text of a source or test file, without a byte-order mark or DOS's end-of-file mark."""
    text = content.decode(encoding or encoding_of(content), "replace").removeprefix("\ufeff")
    return text[: end.start()] if (end := _END_OF_FILE.search(text, max(0, len(text) - 512))) else text


def encoding_of(content: bytes) -> str:
    """Returns the encoding of a file that does not state one. Unless it is Unicode, it is a guess."""
    if is_utf_8(content):
        return "utf-8"  # the usual file does not wait for the library to load
    from chardet import EncodingEra, detect

    # Old Mac and DOS code pages are left out: on a short text they win over the ones that editors save in.
    usual = EncodingEra.MODERN_WEB | EncodingEra.LEGACY_ISO
    found = detect(content, encoding_era=usual, prefer_superset=True, max_bytes=len(content))
    return found["encoding"] or "utf-8"


def is_utf_8(content: bytes) -> bool:
    try:
        # UTF-16 with no byte-order mark is often valid UTF-8 too, but it has NUL bytes.
        return b"\0" not in content and (content.isascii() or bool(content.decode()))
    except UnicodeDecodeError:
        return False


def is_legacy(content: bytes) -> bool:
    """Whether the text is in a code page, and not in any form of Unicode."""
    return b"\0" not in content and not is_utf_8(content)


def did_you_mean(word: str, choices: Iterable[str], strict: bool = False) -> str:
    """Returns "Did you mean 'x'?" for the closest choice, or "". If `strict`, it must be very close."""
    from difflib import get_close_matches

    word, known = word.strip().lower(), {choice.lower(): choice for choice in choices}
    near = get_close_matches(word, known, 1, 0.9 if strict else 0.6)
    if not strict:
        near += [choice for choice in known if choice.startswith(word)]
    return f"Did you mean {known[near[0]]!r}?" if near and word else ""
