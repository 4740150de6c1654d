"""Makes a program of a function, by adding a driver that reads its arguments and writes what it returns."""

from msgspec.structs import replace

from judge.languages.catalog import languages
from judge.languages.conventions import conventions_of
from judge.languages.file_names import folder_of
from judge.languages.functions.dialect import Edit, dialect_of, takes_functions
from judge.languages.functions.messages import complaint, own_errors, own_messages
from judge.languages.functions.stubs import stub
from judge.languages.functions.style import Function, find_function
from judge.languages.functions.templates import environment
from judge.languages.layout import laid_out
from judge.languages.outline import Outline, Span, edited
from judge.languages.program import CompileError, Program, build
from judge.languages.source import Source
from judge.sandbox.sandbox import Sandbox
from judge.values.signature import Signature


class FunctionCompileError(CompileError):
    """The submission is a function, not a whole program."""


def build_solution(source: Source, signature: Signature | None, sandbox: Sandbox) -> tuple[Program, bool]:
    """The program, and whether it drives a function. Compiler messages speak only of the submitter's code."""
    callable_ = signature and takes_functions(source.language)
    function = find_function(source, signature) if signature and callable_ else None
    if signature and callable_ and not function and source.style == "function":
        raise FunctionCompileError(f"The style is `function`, but no file defines `{signature.name}`.\n")
    if not signature or not function:
        return build(replace(source, style="auto"), sandbox), False
    try:
        return _build_function(source, signature, function, sandbox), True
    except CompileError as error:
        raise FunctionCompileError(error.messages) from None


def _build_function(source: Source, signature: Signature, function: Function, sandbox: Sandbox) -> Program:
    driven = with_driver(source, signature, function)
    dialect = dialect_of(source.language)
    try:
        program = build(driven, sandbox)
    except CompileError as error:
        own = own_errors(error.messages, dialect, function, stub(source.language, signature))
        if "gridjudge" in own.lower():  # an unclosed bracket took in the lines that call the driver
            build(source, sandbox)  # which fails for the same bracket
        raise CompileError(own) from None
    warnings = own_messages(program.messages, dialect)
    return replace(program, compiled=replace(program.compiled, messages=warnings))


def with_driver(source: Source, signature: Signature, function: Function) -> Source:
    """Raises CompileError for a function that has the wrong name."""
    declaration = stub(source.language, signature)
    if function.misnamed:
        raise CompileError(complaint(function, "is not the function that is asked for", declaration))
    language = languages()[source.language]
    dialect, jinja = dialect_of(language.id), environment(language.id)
    file = function.files[0] if language.main_file else function.file  # the one that may call the driver
    definitions = [found for each in function.files for found in each.outline.all_definitions()]
    context = {
        "signature": signature,
        "function": function.definition,
        "enclosing": _enclosing_types(function),
        "namespaces": _namespaces(function),
        "file": file.name,
        "alone": len(source.files) == 1,
        "code": "\n".join(file.code for file in function.files),
        "own_types": {found.name for found in definitions if found.kind == "type"},
        "driver": dialect.driver,
        "stub": declaration,
    }
    changes = [
        (span, jinja.from_string(edit.put).render(context).encode())
        for edit in dialect.edits
        for span in _places(edit, file.outline)
    ]
    own = {file.name: edited(file.outline.text, changes)}
    own |= {
        each.name: _without_main(each.outline, language.id) for each in function.files if each is not file
    }
    # A file that calls the driver finds it in its own folder.
    folder = () if dialect.driver_leads else folder_of(file.name)
    driver = {
        "/".join((*folder, dialect.driver)): jinja.get_template("driver.jinja").render(context).encode()
    }
    ordered = driver | own if dialect.driver_leads else own | driver
    return Source(source.language, ordered | laid_out(language, source) | ordered)


def _enclosing_types(function: Function) -> list[str]:
    """Returns the names of the types that the function or class lies in, the outermost first."""
    start, end = function.definition.span
    types = (
        found for found in function.file.outline.all_definitions() if found.kind in ("type", "extension")
    )
    return [found.name for found in types if found.span[0] < start and end <= found.span[1]]


def _namespaces(function: Function) -> list[str]:
    """Returns the names of the namespaces that the function or its type is in, the outermost first."""
    definition = function.definition
    for file in function.files:
        for found in file.outline.definitions:
            if found.name == (definition.owner or definition.name) and found.kind in ("type", "function"):
                spans = zip(
                    file.outline.spans.get("namespace", ()), file.outline.texts("namespace.name"), strict=True
                )
                return [name for (start, end), name in spans if start < found.span[0] < end]
    return []


def _places(edit: Edit, outline: Outline) -> list[Span]:
    if edit.replace:
        return outline.spans.get(edit.replace, [])
    end = len(outline.text) if edit.after == "file" else outline.spans.get(edit.after, [(0, 0)])[-1][1]
    return [(end, end)]


def _without_main(outline: Outline, language: str) -> bytes:
    """Renames the `main` of another file, such as the author's test, which would clash with the driver's."""
    conventions = conventions_of(language)
    entries = outline.spans.get("entry", []) if conventions.one_main and not conventions.script else []
    names = (span for span in entries if outline.text[slice(*span)].isalpha())  # not top-level statements
    return edited(outline.text, ((span, b"gridjudge_unused_main") for span in names))
