"""What one source file defines, imports and does, as found by its language's `outline.scm`.

docs/development/languages.md lists the captures of that query. Code with syntax errors has an outline too.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from judge.languages.catalog import languages

if TYPE_CHECKING:
    from tree_sitter import Node

Span = tuple[int, int]  # in bytes

_KINDS = ("function", "type", "extension", "declaration", "variable")
_TO_SPACES = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


class Definition(Struct, frozen=True):
    name: str
    span: Span
    head: str = ""  # what stands before the name, such as "static func "
    parameters: tuple[str, ...] = ()  # as written
    owner: str = ""  # the type that it is a member of
    members: tuple[Definition, ...] = ()  # a type's methods and inner types
    # "function", "type" (class, struct, enum...), "extension" (more members for a type, such as Rust's
    # `impl`), "declaration" (of a function whose body is elsewhere) or "variable" (a global one)
    kind: str = "function"
    line: int = 1

    @property
    def methods(self) -> tuple[Definition, ...]:
        return tuple(member for member in self.members if member.kind in ("function", "declaration"))


class Outline(Struct, frozen=True):
    text: bytes
    code: bytes  # the text with spaces in place of its comments and literals
    definitions: tuple[Definition, ...]  # those outside any function or type, in order
    spans: Mapping[str, list[Span]]  # of every other capture, by its name, in order
    has_errors: bool

    def all_definitions(self) -> Iterator[Definition]:
        """Yields the top-level definitions, and their members at every depth."""
        waiting = list(reversed(self.definitions))
        while waiting:
            yield (definition := waiting.pop())
            waiting.extend(reversed(definition.members))

    def has(self, capture: str, within: Span | None = None) -> bool:
        start, end = within or (0, len(self.text))
        places = self.spans.get(capture, [])
        index = bisect_left(places, (start, 0))
        return index < len(places) and places[index][0] < end

    def texts(self, capture: str) -> list[str]:
        return [self.text[start:end].decode(errors="replace") for start, end in self.spans.get(capture, ())]

    def words(self, span: Span | None = None) -> set[str]:
        """Returns the words of the code, or of a part of it."""
        code = self.code[slice(*span)] if span else self.code
        return set(re.findall(r"\w+", code.decode(errors="replace")))


@lru_cache(maxsize=256)
def outline_of(language: str, text: bytes) -> Outline:
    """Returns the outline of UTF-8 text. It is empty for a language that has no grammar."""
    if not languages()[language].grammar:
        return Outline(text, text, (), {}, has_errors=False)
    from judge.languages import syntax

    root = syntax.parse(language, text)
    matches = syntax.matches(language, "outline.scm", root)
    found: dict[str, set[Span]] = defaultdict(set)
    for match in matches:
        for capture, nodes in match.items():
            found[capture].update(node.byte_range for node in nodes)
    active = _blanked(text, found["comment"], found["enabled"])
    code = _blanked(active, found["string"], found["interpolation"])

    def is_active(span: Span) -> bool:
        return bool(active[span[0] : span[0] + 1].strip())

    # An import counts even in code that is probably left out of the build: to keep a file does no harm.
    spans = {
        capture: sorted(span for span in places if capture in ("comment", "import") or is_active(span))
        for capture, places in found.items()
    }
    definitions = (_definition(match, code) for match in _definition_matches(matches))
    return Outline(
        text,
        code,
        _nested(definition for definition in definitions if is_active(definition.span)),
        {capture: places for capture, places in spans.items() if places},
        root.has_error,
    )


def blank(text: bytes, spans: Iterable[Span]) -> bytes:
    """Returns the text with spaces in the spans. Every line keeps its place."""
    return _blanked(text, spans, ())


def edited(text: bytes, changes: Iterable[tuple[Span, bytes]]) -> bytes:
    """Returns the text with each span replaced. The spans do not overlap."""
    pieces, position = [], 0
    for (start, end), replacement in sorted(changes):
        pieces += [text[position:start], replacement]
        position = end
    return b"".join(pieces) + text[position:]


def _blanked(text: bytes, blanks: Iterable[Span], exceptions: Iterable[Span]) -> bytes:
    spaces, result = text.translate(_TO_SPACES), bytearray(text)
    steps = [(span, spaces) for span in blanks] + [(span, text) for span in exceptions]
    for (start, end), content in sorted(steps, key=lambda step: (step[0][0], -step[0][1])):
        result[start:end] = content[start:end]
    return bytes(result)


def _definition_matches(matches: list[dict[str, list[Node]]]) -> Iterator[dict[str, list[Node]]]:
    """Yields the matches that define something. A declarator takes its name from the first signature in it.

    One pattern for both would have to spell out each depth of pointer, and is slow to compile.
    """
    signatures = {match["signature"][0].start_byte: match for match in matches if "signature" in match}
    starts = sorted(signatures)
    for match in matches:
        if "declarator" in match:
            start, end = match["declarator"][0].byte_range
            if (index := bisect_left(starts, start)) < len(starts) and starts[index] < end:
                yield match | signatures[starts[index]]
        elif "name" in match and "signature" not in match:
            yield match


def _definition(match: Mapping[str, list[Node]], code: bytes) -> Definition:
    def written(start: int, end: int) -> str:
        return " ".join(code[start:end].decode(errors="replace").split())

    kind = next(kind for kind in _KINDS if kind in match)
    node, name = match[kind][0], match["name"][0]
    if "parameters" in match:
        listed = match["parameters"][0].named_children or match["parameters"]
    else:  # some grammars have no node for the list
        listed = [child for child in node.children if child.type == "parameter"]
    parameters = (written(*parameter.byte_range) for parameter in listed)
    return Definition(
        name=written(*name.byte_range),
        span=node.byte_range,
        head=code[node.start_byte : name.start_byte].decode(errors="replace"),
        parameters=tuple(text for text in parameters if text.strip("( )") not in ("", "void")),
        owner=written(*match["owner"][0].byte_range) if "owner" in match else "",
        kind=kind,
        line=name.start_point[0] + 1,
    )


def _nested(definitions: Iterable[Definition]) -> tuple[Definition, ...]:
    """Puts members into their types, and drops what is local to a function or found twice."""
    top: list[Definition] = []
    open_types: list[tuple[Definition, list[Definition]]] = []

    def close_type() -> None:
        closed, members = open_types.pop()
        (open_types[-1][1] if open_types else top).append(replace(closed, members=tuple(members)))

    function_end = 0
    for found in sorted(definitions, key=lambda d: (d.span[0], -d.span[1], _KINDS.index(d.kind))):
        if found.span[0] < function_end:
            continue
        while open_types and open_types[-1][0].span[1] <= found.span[0]:
            close_type()
        found = replace(found, owner=open_types[-1][0].name) if open_types else found
        if found.kind in ("type", "extension"):
            open_types.append((found, []))
        else:
            (open_types[-1][1] if open_types else top).append(found)
            function_end = found.span[1]
    while open_types:
        close_type()
    return tuple(top)
