"""Tells a function from a whole program. Where a source could be either, the samples decide later."""

import re
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from judge.languages.catalog import languages
from judge.languages.conventions import conventions_of
from judge.languages.functions.dialect import dialect_of, takes_functions
from judge.languages.functions.try_out import without_input, without_try_out
from judge.languages.layout import laid_out
from judge.languages.outline import Definition, Outline, outline_of
from judge.languages.reach import Definitions
from judge.languages.source import Source, Style
from judge.values.signature import Signature, capitalised, snake_case


class SourceFile(Struct, frozen=True):
    name: str
    outline: Outline

    @property
    def code(self) -> str:
        """The text without comments and literals."""
        return self.outline.code.decode(errors="replace")


class Function(Struct, frozen=True):
    """The function or class that a submission offers. If `misnamed`, it is not the one asked for."""

    file: SourceFile
    definition: Definition
    files: list[SourceFile]  # all of the submission's
    misnamed: bool = False


class _Reading(Struct, frozen=True):
    function: Function | None
    styles: tuple[Style, ...]


def possible_styles(source: Source, signature: Signature) -> tuple[Style, ...]:
    """Returns the styles that the source could be written in, the likeliest first."""
    return _read(source, signature).styles if source.style == "auto" else (source.style,)


def find_function(source: Source, signature: Signature) -> Function | None:
    """Returns the function to call, or None to run a whole program. It obeys `source.style`."""
    if source.style == "program":
        return None
    reading = _read(source, signature)
    if not reading.function or (source.style == "auto" and reading.styles[0] == "program"):
        return None
    function = reading.function
    if not conventions_of(source.language).script:
        return function
    outlines = [file.outline for file in function.files]

    def trimmed(file: SourceFile) -> SourceFile:
        if file is function.file:
            text = without_try_out(source.language, file.outline, function.definition, outlines)
        else:
            text = without_input(source.language, file.outline, outlines)
        return SourceFile(file.name, outline_of(source.language, text))

    files = {file.name: trimmed(file) for file in function.files}
    return replace(function, file=files[function.file.name], files=list(files.values()))


def _read(source: Source, signature: Signature) -> _Reading:
    language, conventions = languages()[source.language], conventions_of(source.language)
    texts = {
        name: text
        for name, text in laid_out(language, source).items()
        if name.endswith(language.extensions + language.companions)
    }
    whole = b"\n".join(texts.values())
    names = _names(signature, language.id)
    is_named = any(name.encode() in whole for name in names)
    if not is_named and any(word.encode() in whole for word in conventions.input_words):
        return _Reading(None, ("program",))  # the usual program is not parsed at all

    files = [SourceFile(name, outline_of(language.id, text)) for name, text in texts.items()]
    outlines = [file.outline for file in files]
    reads, starts, unused = _behaviour(outlines, conventions.script)
    function = _named(files, signature, names) or _mentioned(files, names, starts or reads)
    if not function and not reads:
        function = _misnamed(files, signature, set() if starts else unused)
    return _Reading(function, _styles(outlines, reads, starts) if function else ("program",))


def _behaviour(outlines: list[Outline], is_script: bool) -> tuple[bool, bool, set[str]]:
    """Returns whether the source reads input, whether it starts by itself, and its unused names."""
    if is_script:
        definitions = Definitions(outlines)
        reached = definitions.reach_of_top_level()
        return reached.has("reads"), reached.has("prints"), definitions.named.keys() - reached.words
    reads, starts = (any(outline.has(sign) for outline in outlines) for sign in ("reads", "entry"))
    return reads, starts, set() if starts else {found.name for each in outlines for found in each.definitions}


def _styles(outlines: list[Outline], reads: bool, starts: bool) -> tuple[Style, ...]:
    """Returns the possible styles of a source that offers the function, the likeliest first."""
    if reads and starts:
        return "program", "function"
    # The outline can miss a way to read or print, and macros can hide a `main` from the parser.
    may_run = any(each.has("statement") or each.has("entry") or each.has_errors for each in outlines)
    return ("function", "program") if may_run or reads or starts else ("function",)


def _names(signature: Signature, language: str) -> tuple[str, ...]:
    """Returns the ways in which the name of the function or class may be written."""
    if takes_functions(language) and dialect_of(language).capitalises and signature.name != "solution":
        return signature.name, capitalised(signature.name), snake_case(signature.name)
    if signature.methods:  # a language with no classes has functions such as `lRUCacheCreate`
        return signature.name, f"{signature.name[0].lower()}{signature.name[1:]}Create"
    return signature.name, snake_case(signature.name)


def _offered(files: list[SourceFile]) -> list[Function]:
    return [Function(file, found, files) for file in files for found in file.outline.all_definitions()]


def _named(files: list[SourceFile], signature: Signature, names: tuple[str, ...]) -> Function | None:
    named = [each for each in _offered(files) if each.definition.name in names]
    if not signature.methods:
        callable_ = [each for each in named if each.definition.kind in ("function", "declaration")]
        return _likeliest(callable_, signature)
    if not named:
        return None
    # A class may get its methods in several places, such as Rust's `impl` blocks.
    first = min(named, key=lambda each: each.definition.kind != "type")
    members = tuple(member for each in named for member in each.definition.members)
    return replace(first, definition=replace(first.definition, members=members))


def _likeliest(functions: Iterable[Function], signature: Signature) -> Function | None:
    def rank(function: Function) -> tuple[bool, ...]:
        found = function.definition
        listed = [
            parameter for parameter in found.parameters if not re.fullmatch("(&|&mut )?self", parameter)
        ]
        is_in_helper_class = found.owner not in ("", "Solution")
        return is_in_helper_class, len(listed) != len(signature.parameters), not found.owner

    return min(functions, key=rank, default=None)


def _mentioned(files: list[SourceFile], names: tuple[str, ...], is_program: bool) -> Function | None:
    """Finds a function that is made by an expression, or that a syntax error hides from the outline."""
    either = "|".join(names).encode()
    for file in files:
        follower = rb"\s*\(" if is_program else rb"\s*[(=]"
        if match := re.search(rb"\b(%s)%s" % (either, follower), file.outline.code):
            line = file.outline.code.count(b"\n", 0, match.start()) + 1
            return Function(file, Definition(match[1].decode(), match.span(), line=line), files)
    return None


def _misnamed(files: list[SourceFile], signature: Signature, unused: set[str]) -> Function | None:
    """Finds what was meant as the answer but has another name, so that the message can say so."""

    def is_meant(found: Definition) -> bool:
        if signature.methods:
            return found.kind == "type" and found.name in unused
        if found.kind != "function" or found.name.lower() == "main" or not found.parameters:
            return False
        is_solution_method = found.owner == "Solution" and "static" not in found.head
        return is_solution_method or (found.owner or found.name) in unused

    # Helpers usually come before the function that calls them.
    guess = _likeliest((each for each in reversed(_offered(files)) if is_meant(each.definition)), signature)
    return guess and replace(guess, misnamed=True)
