"""Finds the functions in a file without parsing it, so that code with syntax errors has an outline too."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from judge.languages.functions.dialect import Dialect

Span = tuple[int, int]

_BRACKET = re.compile(r"[][(){}]")
_INPUT_PATH = re.compile(r"/dev/(?:stdin|fd/0)|/proc/self/fd/0")


class Definition(Struct, frozen=True):
    """A function, or a class that may hold the wanted one."""

    name: str
    span: Span
    head: str  # what stands before the name on its line, such as "static func "
    parameters: tuple[str, ...] = ()  # as written
    owner: str = ""  # a method's class
    methods: tuple["Definition", ...] = ()


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.VERBOSE | re.MULTILINE | re.ASCII)


def blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def blank_spans(text: str, spans: Iterable[Span]) -> str:
    """The spans come in order."""
    pieces, position = [], 0
    for start, end in spans:
        start = max(start, position)
        pieces += [text[position:start], blank(text[start:end])]
        position = max(start, end)
    return "".join(pieces) + text[position:]


def code_of(text: str, dialect: Dialect) -> str:
    """The text with its comments and literals blanked. Everything else keeps its place."""

    def replace(match: re.Match[str]) -> str:
        noise = match[0]
        if match.lastgroup == "interpolated":
            pieces = pattern(f"({dialect.holes})").split(noise)
            kept = "".join(piece if index % 2 else blank(piece) for index, piece in enumerate(pieces))
            return kept if dialect.indented else _BRACKET.sub(" ", kept)  # a hole's may not be balanced
        if _INPUT_PATH.fullmatch(noise.strip("\"'")):
            return "stdin".center(len(noise))
        return blank(noise)

    return pattern(dialect.noise).sub(replace, text)


def definitions(code: str, dialect: Dialect) -> list[Definition]:
    """Those at the top level, in order."""
    level, ends = _top_level(code, dialect)
    found = [_function(code, match, ends) for match in pattern(dialect.functions).finditer(level)]
    for match in pattern(dialect.classes).finditer(level) if dialect.classes else ():
        name, start, end = match[_name_group(match)], match.end(), ends.get(match.end(), match.end())
        body = code[start:end]
        body_level, body_ends = _top_level(body, dialect)
        members = pattern(dialect.methods or dialect.functions).finditer(body_level)
        methods = tuple(_function(body, member, body_ends, name, start) for member in members)
        found.append(Definition(name, (match.start(), end), _head(code, match), methods=methods))
    return sorted(found, key=lambda definition: definition.span)


def unclosed_bracket(code: str) -> int | None:
    """Where the outermost one is."""
    return next((start - 1 for start, end in _bracketed(code) if end == len(code)), None)


def _function(
    code: str, match: re.Match[str], ends: dict[int, int], owner: str = "", offset: int = 0
) -> Definition:
    name = _name_group(match)
    end = ends.get(match.end()) or _rest(r"[^;\n]*", code, match.end()).end()
    listed = _rest(r"(?:[^(){};\n]{0,200}\s{0,200}\(([^()]*))?", code, match.end(name))[1] or ""
    parameters = tuple(filter(None, (" ".join(part.split()) for part in listed.split(","))))
    span = (offset + match.start(), offset + end)
    return Definition(match[name], span, _head(code, match), parameters, owner)


def _rest(optional: str, code: str, position: int) -> re.Match[str]:
    match = re.compile(optional).match(code, position)
    assert match
    return match


def _name_group(match: re.Match[str]) -> int:
    return next(index for index, group in enumerate(match.groups(), 1) if group)


def _head(code: str, match: re.Match[str]) -> str:
    start = match.start(_name_group(match))
    return re.split(r"[\n{};]", code[max(0, start - 200) : start])[-1]


def _top_level(code: str, dialect: Dialect) -> tuple[str, dict[int, int]]:
    """The code with its outermost bodies blanked, and where each of them ends, by where it starts."""
    if dialect.indented:
        bodies = [match.span(match.re.groups) for match in pattern(dialect.indented).finditer(code)]
    else:
        bodies = list(_bracketed(code))
    return blank_spans(code, bodies), dict(bodies)


def _bracketed(code: str) -> Iterator[Span]:
    depth = start = 0
    for bracket in _BRACKET.finditer(code):
        if bracket[0] in "([{":
            depth += 1
            if depth == 1:
                start = bracket.end()
        elif depth:
            depth -= 1
            if depth == 0:
                yield start, bracket.start()
    if depth:
        yield start, len(code)
