"""Which encoding a source is read in, and whether a guess of it can change what the program does."""

import re

from judge.core.text import decode, encoding_of, is_legacy
from judge.languages.conventions import conventions_of
from judge.languages.file_names import data_files
from judge.languages.source import Source

# The second byte of a Shift-JIS character may be a backslash, which joins the next line to a comment.
_JOINS_LINES = re.compile(rb"[\x80-\xff]\\\r?\n")


def source_text(language: str, content: bytes, encoding: str | None = None) -> str:
    """Returns a source's text. A code page is the one that it declares, else `encoding`, else a guess."""
    return decode(content, (_declared(language, content) or encoding) if is_legacy(content) else None)


def encoding_doubt(source: Source) -> str | None:
    """Returns a sentence on the first file in which a guessed code page can have changed the code."""
    data = data_files(source)  # which the program gets as they are
    for name, content in source.files.items():
        if (
            name not in data
            and is_legacy(content)
            and not _declared(source.language, content)
            and _matters(source, content)
        ):
            return (
                f"{name} is not saved as UTF-8, and its code page had to be guessed: {encoding_of(content)}. "
                "A wrong guess changes its non-ASCII characters. Save it as UTF-8."
            )
    return None


def _declared(language: str, content: bytes) -> str | None:
    pattern = conventions_of(language).encoding_line
    if not (line := pattern and re.match(pattern.encode(), content)):
        return None
    try:
        content.decode(line[1].decode())
    except (LookupError, ValueError):  # the file was saved in another encoding after the line was written
        return None
    return line[1].decode()


def _matters(source: Source, content: bytes) -> bool:
    from judge.languages.outline import blank, outline_of

    outline = outline_of(source.language, decode(content).encode())
    without_comments = blank(outline.text, outline.spans.get("comment", ()))
    return not without_comments.isascii() or bool(_JOINS_LINES.search(outline.text))
