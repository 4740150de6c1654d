"""Makes a program of a function, by adding a driver that reads its arguments and writes what it returns."""

import re
import textwrap

from msgspec.structs import replace

from judge.languages.catalog import languages
from judge.languages.functions.dialect import dialect_of
from judge.languages.functions.outline import pattern
from judge.languages.functions.signature import Signature
from judge.languages.functions.stubs import stub
from judge.languages.functions.style import Function, find_function
from judge.languages.functions.templates import environment
from judge.languages.functions.wire import decode_result, encode_arguments
from judge.languages.layout import laid_out
from judge.languages.program import CompileError, Program, build
from judge.languages.source import Source
from judge.sandbox.sandbox import Sandbox

__all__ = ["build_solution", "decode_result", "encode_arguments", "with_driver"]


def build_solution(source: Source, signature: Signature | None, sandbox: Sandbox) -> tuple[Program, bool]:
    """The program, and whether it drives a function. Compiler messages speak only of the submitter's code."""
    function = find_function(source, signature) if signature else None
    if not signature or not function:
        return build(source, sandbox), False
    driven = _driven(source, signature, function)
    driver = dialect_of(source.language).driver
    try:
        program = build(driven, sandbox)
    except CompileError as error:
        own = _without(driver, error.messages)
        if own != error.messages and not _has_located_error(own):
            own = _complaint(source, signature, function, "does not have the declaration that is asked for")
        elif "gridjudge" in own.lower():  # an unclosed bracket took in the lines that call the driver
            build(source, sandbox)
        raise CompileError(own) from None
    warnings = _without(driver, program.messages)
    return replace(program, compiled=replace(program.compiled, messages=warnings)), True


def with_driver(source: Source, signature: Signature) -> Source | None:
    """None for a whole program. Raises CompileError for a function that has the wrong name."""
    function = find_function(source, signature)
    return _driven(source, signature, function) if function else None


def _driven(source: Source, signature: Signature, function: Function) -> Source:
    if function.misnamed:
        raise CompileError(_complaint(source, signature, function, "is not the function that is asked for"))
    language = languages()[source.language]
    dialect, jinja = dialect_of(language.id), environment(language.id)
    file = function.files[0] if language.main_file else function.file  # the one that may call the driver
    context = {
        "signature": signature,
        "function": function.definition,
        "file": file.name,
        "alone": len(source.files) == 1,
        "code": "\n".join(file.code for file in function.files),
        "driver": dialect.driver,
        "stub": stub(source.language, signature),
    }
    changes = [
        (*match.span(match.re.groups), put)
        for edit in dialect.edits
        for put in [jinja.from_string(edit.put).render(context)]
        for match in pattern(edit.find).finditer(file.code)
    ]
    pieces, position = [], 0
    for start, end, put in sorted(changes):
        pieces += [file.text[position:start], put]
        position = end
    own = {file.name: ("".join(pieces) + file.text[position:]).encode()}
    driver = {dialect.driver: jinja.get_template("driver.jinja").render(context).encode()}
    ordered = driver | own if dialect.driver_leads else own | driver
    return Source(source.language, ordered | laid_out(language, source) | ordered)


def _complaint(source: Source, signature: Signature, function: Function, fault: str) -> str:
    return (
        f"{function.file.name}:{function.line}: error: {function.definition.name} {fault}.\n"
        "Declare it like this, or write a whole program that reads standard input:\n\n"
        + textwrap.indent(stub(source.language, signature), "    ")
    )


def _without(driver: str, messages: str) -> str:
    """Drops the diagnostics that lie in the driver. Each starts at the margin, and may quote lines."""
    diagnostics = re.split(r"^(?=[^\s\d])", messages, flags=re.MULTILINE)
    in_driver = re.compile(rf"(?:.*\n *-->)?.*{re.escape(driver)}")
    return "".join(diagnostic for diagnostic in diagnostics if not in_driver.match(diagnostic))


def _has_located_error(messages: str) -> bool:
    return re.search(r":\d+: (?:fatal )?error|^error.*\n *-->", messages, re.MULTILINE) is not None
