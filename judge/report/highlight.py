"""Colours source code as HTML, with Pygments."""

import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from html import escape
from typing import TYPE_CHECKING

import pygments
from markupsafe import Markup

from judge.core.cache import code_digest, digest_of, prune_sometimes
from judge.core.output import write_atomically
from judge.core.paths import cache_folder
from judge.errors import HostError
from judge.languages.catalog import languages
from judge.languages.encodings import source_text
from judge.report.text import printable

if TYPE_CHECKING:
    from pygments.lexer import Lexer
    from pygments.token import _TokenType

# Some of Pygments' patterns take quadratic time on unusual text. Past these limits, code is shown plain.
MAX_CHARACTERS = 50_000
MAX_LINE_CHARACTERS = 1000
_MAX_CPU_S = 1

_CACHE_BYTES = 128 << 20
_CLASSES = {  # those of result.css, by the start of a token's type; the first match counts
    "Token.Comment.Preproc": "k",
    "Token.Comment": "c",
    "Token.Keyword": "k",
    "Token.Operator.Word": "k",
    "Token.Literal.String": "s",
    "Token.Literal.Number": "n",
    "Token.Name.Function": "f",
    "Token.Name.Class": "f",
    "Token.Name.Builtin": "f",
}


def highlighted(content: bytes, language: str, marked: Collection[int] = ()) -> Markup:
    """Returns a `.line` element for each line. Those whose numbers, from 1, are in `marked` stand out."""
    text = printable(source_text(language, content)).removesuffix("\n") + "\n"
    lexer = languages()[language].lexer if language in languages() else "text"
    lines, chosen = _cached_html(text, lexer).split("\n")[:-1], set(marked)
    return Markup(
        "".join(
            f'<span class="line{" marked" if number in chosen else ""}">{line}\n</span>'
            for number, line in enumerate(lines, 1)
        )
    )


def _cached_html(text: str, lexer: str) -> str:
    """Keeps the HTML on disk, since Pygments would take longer than all the rest of a regrading."""
    if len(text) > MAX_CHARACTERS or max(map(len, text.split("\n"))) > MAX_LINE_CHARACTERS:
        return escape(text, quote=False)
    key = digest_of(text, lexer, pygments.__version__, code_digest("report/highlight.py"))
    file = cache_folder() / "highlighted" / key[:32]
    with suppress(OSError, UnicodeDecodeError):
        html = file.read_bytes().decode()
        if html.count("\n") == text.count("\n"):  # or else it was cut short
            file.touch()
            return html
    html = "".join(_pieces(text, lexer))
    with suppress(OSError, HostError):  # a page does not need the cache
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(file, [html.encode()])
        prune_sometimes(file, _CACHE_BYTES, keep_seconds=3600)
    return html


def _pieces(text: str, lexer: str) -> Iterator[str]:
    """Yields the HTML of the text. No element spans two lines, and a faulty lexer cannot change the text."""
    deadline, done = time.thread_time() + _MAX_CPU_S, 0
    for _, type, value in _lexer(lexer).get_tokens_unprocessed(text):
        if not text.startswith(value, done) or time.thread_time() > deadline:
            break
        done += len(value)
        safe = escape(value, quote=False)
        if name := _class_of(type):
            safe = "\n".join(line and f"<i class={name}>{line}</i>" for line in safe.split("\n"))
        yield safe
    yield escape(text[done:], quote=False)


@cache
def _lexer(name: str) -> "Lexer":
    from pygments.lexers import get_lexer_by_name

    return get_lexer_by_name(name)


@cache
def _class_of(type: "_TokenType") -> str:
    return next((name for start, name in _CLASSES.items() if str(type).startswith(start)), "")
