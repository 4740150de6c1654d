"""Tells a function from a whole program.

A whole program reads standard input and has somewhere to start. Whatever else defines the function is a
function, with or without test code left around it.
"""

import re
from collections import defaultdict

from msgspec import Struct

from judge.languages.catalog import languages
from judge.languages.functions.dialect import Dialect, dialect_of
from judge.languages.functions.outline import Definition, blank_spans, code_of, definitions, pattern
from judge.languages.layout import laid_out
from judge.languages.source import Source
from judge.values.signature import Signature, snake_case


class File(Struct, frozen=True):
    name: str
    text: str
    code: str  # the same without comments and literals

    def line_of(self, position: int) -> int:
        return self.code.count("\n", 0, position) + 1


class Function(Struct, frozen=True):
    """The function that a submission offers. If `misnamed`, it is not the one asked for."""

    file: File
    definition: Definition
    files: list[File]  # all of the submission's
    misnamed: bool = False


def words(code: str) -> set[str]:
    return set(re.findall(r"\w+", code))


def find_function(source: Source, signature: Signature) -> Function | None:
    """None for a whole program."""
    dialect = dialect_of(source.language)
    language = languages()[source.language]
    files = [
        _read(name, content, dialect)
        for name, content in laid_out(language, source).items()
        if name.endswith(language.extensions + language.companions)
    ]
    all_code = "\n".join(file.code for file in files)
    names = (signature.name, snake_case(signature.name))
    if not dialect.script and _has(dialect.reads, all_code) and _has(dialect.entry, all_code):
        return None

    outlines = {file.name: definitions(file.code, dialect) for file in files}
    live, unused = _live_code(files, outlines) if dialect.script else (all_code, set())
    reads, starts = _has(dialect.reads, live), _has(dialect.entry, live)
    if reads and starts:
        return None

    offered = [
        Function(file, definition, files)
        for file in files
        for outer in outlines[file.name]
        for definition in outer.methods or [outer]
    ]

    def likeliest(function: Function) -> tuple[bool, bool]:
        listed = [parameter for parameter in function.definition.parameters if parameter != "self"]
        return len(listed) != len(signature.parameters), not function.definition.owner

    if named := [function for function in offered if function.definition.name in names]:
        return min(named, key=likeliest)
    if reads:
        return None
    if not starts and (mentioned := _mentioned(files, names)):
        return mentioned

    def is_meant(definition: Definition) -> bool:
        if definition.name == "main" or not definition.parameters:
            return False
        if definition.owner == "Solution" and "static" not in definition.head:
            return True
        return not starts and (not dialect.script or (definition.owner or definition.name) in unused)

    # Helpers usually come before the function that calls them.
    meant = [function for function in reversed(offered) if is_meant(function.definition)]
    if not meant:
        return None
    guess = min(meant, key=likeliest)
    return Function(guess.file, guess.definition, files, misnamed=True)


def _read(name: str, content: bytes, dialect: Dialect) -> File:
    text = re.sub(r"\r\n?", "\n", content.decode(errors="replace"))
    return File(name, text, code_of(text, dialect))


def _has(wanted: str, code: str) -> bool:
    return pattern(wanted).search(code) is not None


def _mentioned(files: list[File], names: tuple[str, ...]) -> Function | None:
    """A function that the outline missed, as after an unclosed brace. The compiler will say the rest."""
    for file in files:
        if match := re.search(rf"\b({'|'.join(names)})\s*[(=]", file.code):
            return Function(file, Definition(match[1], match.span(), ""), files)
    return None


def _live_code(files: list[File], outlines: dict[str, list[Definition]]) -> tuple[str, set[str]]:
    """The part of a script that its top level can reach, and the names of the definitions that it cannot."""
    bodies = defaultdict(list)
    live = []
    for file in files:
        waiting = [definition for definition in outlines[file.name] if not _may_run_itself(file, definition)]
        for definition in waiting:
            bodies[definition.name].append(file.code[slice(*definition.span)])
        live.append(blank_spans(file.code, (definition.span for definition in waiting)))
    for code in live:  # which grows as definitions are reached
        for name in words(code):
            live += bodies.pop(name, [])
    return "\n".join(live), set(bodies)


def _may_run_itself(file: File, definition: Definition) -> bool:
    """Whether it is decorated, or called on the spot."""
    start, end = definition.span
    line_before = file.code[max(0, start - 200) : start].rstrip().rpartition("\n")[2]
    return "@" in line_before or file.code.startswith(("}(", "}."), end)
