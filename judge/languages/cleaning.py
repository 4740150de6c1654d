"""Undoes what editors and web pages do to source code."""

import re

from judge.languages.encodings import source_text

_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]|(?P<invisible>[\u200b\u2060\ufeff])")
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")


def clean_text(language: str, content: bytes) -> bytes:
    """Returns the source as UTF-8 with \\n line ends, and with plain spaces outside its literals."""
    text = _without_formatting(source_text(language, content)).replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii() or not _ODD_SPACE.search(text):
        return text.encode(errors="replace")
    from judge.languages.outline import blank, edited, outline_of

    # The parser gets as many spaces as each has bytes, so that positions stay the same.
    spaced = _ODD_SPACE.sub(lambda space: " " * len(space[0].encode()), text).encode(errors="replace")
    marks = blank(b"x" * len(spaced), outline_of(language, spaced).spans.get("string", ()))
    changes, position, last = [], 0, 0
    for space in _ODD_SPACE.finditer(text):
        position += len(text[last : space.start()].encode(errors="replace"))
        last = space.start()
        if marks[position] == ord("x"):
            changes.append(
                ((position, position + len(space[0].encode())), b"" if space["invisible"] else b" ")
            )
    return edited(text.encode(errors="replace"), changes)


def _without_formatting(text: str) -> str:
    """Returns what the author typed, if an editor such as TextEdit or WordPad saved it as RTF."""
    if not text.startswith("{\\rtf"):
        return text
    from striprtf.striprtf import rtf_to_text

    try:
        typed: str = rtf_to_text(text, errors="replace")  # type: ignore[no-untyped-call]
    except (ValueError, LookupError, OverflowError):  # it is damaged; the compiler will show its first line
        return text
    return typed.translate(_STRAIGHT_QUOTES)
