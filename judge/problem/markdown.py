"""The Markdown of statements: CommonMark with tables, TeX between dollars, and a few HTML tags.

Pages, the terminal and the LaTeX export all read it here, so they agree on what a statement says.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from html import unescape
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import unquote

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline

PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
MAX_PICTURE_BYTES = 8 << 20  # of all pictures of one statement

# Any other tag is text, such as the <int> of vector<int>.
_TOKEN_OF_TAG = {"b": "strong", "i": "em", "del": "s"} | {
    tag: tag for tag in ("sup", "sub", "strong", "em", "s", "u")
}
_PAIRED_TAG = re.compile(rf"<({'|'.join(_TOKEN_OF_TAG)}|code|kbd|tt)>(.{{1,2000}}?)</\1>", re.S)
_PRE_TAG = re.compile(r"<pre>(?:<code>)?\n?(.*?)\n? *(?:</code>)?</pre>\s*", re.S)
_MAX_PRE_LINES = 200
_SINGLE_TAG = re.compile(r"<br ?/?>|<img\s[^<>]*>")
_DOLLAR_BEFORE_CODE = re.compile(r"\$[^$`]*`")
# Only ASCII counts, because languages without spaces put emphasis between letters.
_OPERATOR_STARS = re.compile(r"(?<=[0-9A-Za-z)\]])\*\*?(?=[0-9A-Za-z(])")
_ATTRIBUTE = re.compile(r"""(\w+)=(["'])(.*?)\2""")


def parser_for(text: str) -> MarkdownIt:
    """Returns a parser, which loads the rules for maths only if the text may have any."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default")
    parser.block.ruler.before("html_block", "pre_tag", _pre_tag, {"alt": ["paragraph"]})
    parser.inline.ruler.before("html_inline", "paired_tag", _paired_tag)
    parser.inline.ruler.before("html_inline", "single_tag", _single_tag)
    parser.inline.ruler.before("emphasis", "operator_stars", _operator_stars)
    if text.count("$") > 1:
        from mdit_py_plugins.dollarmath import dollarmath_plugin

        # Without spaces inside or digits outside the dollars, "$5 or $10" stays text.
        parser.use(
            dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True
        )
        parser.inline.ruler.before("math_inline", "plain_dollar", _plain_dollar)
    return parser


def _pre_tag(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """Reads <pre> as a block of code. As a paragraph, a grid would lose its lines and its stars."""
    if not state.src.startswith("<pre>", state.bMarks[first] + state.tShift[first]):
        return False
    lines = range(first, min(end, first + _MAX_PRE_LINES))
    last = next((at for at in lines if "</pre>" in state.src[state.bMarks[at] : state.eMarks[at]]), first)
    match = _PRE_TAG.fullmatch(state.getLines(first, last + 1, state.sCount[first], False))
    if match and not silent:
        state.push("code_block", "code", 0).content = unescape(match[1]) + "\n"
        state.line = last + 1
    return bool(match)


def _plain_dollar(state: StateInline, silent: bool) -> bool:
    """Keeps a formula from reaching into code, as in "$5 for each `$`"."""
    if not _DOLLAR_BEFORE_CODE.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "$"
    state.pos += 1
    return True


def _operator_stars(state: StateInline, silent: bool) -> bool:
    """Keeps the stars of "2*3*4" and "2**31", which CommonMark takes for emphasis."""
    match = _OPERATOR_STARS.match(state.src, state.pos, state.posMax)
    if not match or _is_emphasis_open(state):
        return False
    if not silent:
        state.pending += match[0]
    state.pos = match.end()
    return True


def _is_emphasis_open(state: StateInline) -> bool:
    """Whether the last star began an emphasis just before, as in "the *k*th"."""
    return bool(re.search(r"(?<![\w)\]*])\*+\w+\Z", state.src[max(0, state.pos - 40) : state.pos]))


def _paired_tag(state: StateInline, silent: bool) -> bool:
    match = _PAIRED_TAG.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent and (name := _TOKEN_OF_TAG.get(match[1])):
        end = state.posMax
        state.push(f"{name}_open", name, 1)
        state.pos, state.posMax = match.span(2)
        state.md.inline.tokenize(state)
        state.posMax = end
        state.push(f"{name}_close", name, -1)
    elif not silent:
        state.push("code_inline", "code", 0).content = unescape(match[2])
    state.pos = match.end()
    return True


def _single_tag(state: StateInline, silent: bool) -> bool:
    match = _SINGLE_TAG.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent and match[0].startswith("<br"):
        state.push("hardbreak", "br", 0)
    elif not silent:
        attributes = {name: unescape(value) for name, _, value in _ATTRIBUTE.findall(match[0])}
        image = state.push("image", "img", 0)
        image.attrs, image.content = {"src": attributes.get("src", "")}, attributes.get("alt", "")
    state.pos = match.end()
    return True


def picture_name(address: object) -> str:
    """Returns the file name that an image's `src` stands for."""
    return unquote(str(address))


def may_have_pictures(text: str) -> bool:
    return "![" in text or "<img" in text


def pictures_in(text: str, read: Callable[[str], bytes | None]) -> dict[str, bytes]:
    """Reads the pictures that the text shows. `read` returns None for a name that is no file."""
    if not may_have_pictures(text):
        return {}
    tokens = (token for block in parser_for(text).parse(text) for token in block.children or ())
    pictures: dict[str, bytes] = {}
    room = MAX_PICTURE_BYTES
    for name in dict.fromkeys(picture_name(token.attrs["src"]) for token in tokens if token.type == "image"):
        content = read(name) if PurePosixPath(name).suffix.lower() in PICTURE_TYPES else None
        if content and len(content) <= room:
            pictures[name] = content
            room -= len(content)
    return pictures


def pictures_under(folder: Path, text: str) -> dict[str, bytes]:
    """Reads the text's pictures from a folder. A path or a link that leaves the folder is not followed."""

    def read(name: str) -> bytes | None:
        try:
            path = (folder / name).resolve()
            inside = path.is_relative_to(folder.resolve()) and path.is_file()
            return path.read_bytes() if inside and path.stat().st_size <= MAX_PICTURE_BYTES else None
        except (OSError, ValueError):
            return None

    return pictures_in(text, read)


def picture_note(description: str, name: str) -> str:
    """Returns the words that stand in for a picture where it cannot be shown."""
    return f"(picture: {', '.join(filter(None, [description, name[:200]]))})"
