"""Compiler messages about a function and its driver, made to speak of the function alone."""

import re
import textwrap

from judge.languages.functions.dialect import Dialect
from judge.languages.functions.style import Function


def own_messages(messages: str, dialect: Dialect) -> str:
    """Without the diagnostics that lie in the driver, and without what was put into a quoted line."""
    diagnostics = re.split(r"^(?=[^\s\d])", messages, flags=re.MULTILINE)  # each starts at the margin
    in_driver = re.compile(rf"(?:.*\n *-->)?.*{re.escape(dialect.driver)}")
    own = "".join(diagnostic for diagnostic in diagnostics if not in_driver.match(diagnostic))
    for put in (edit.put for edit in dialect.edits if edit.put):
        own = re.sub(rf"{re.escape(put)}(.*\n) {{{len(put)}}}(?= *\^)", r"\1", own)
    return own


def own_errors(messages: str, dialect: Dialect, function: Function, stub: str) -> str:
    """Where only the driver failed to compile, says what in the function made it."""
    own = own_messages(messages, dialect)
    if own == messages or re.search(dialect.error, own, re.MULTILINE):
        return own
    file = function.file
    if unclosed := _unclosed_bracket(file.code):
        return f"{file.name}:{unclosed[0]}: error: a {unclosed[1]} is opened here and never closed.\n"
    return complaint(function, "does not have the declaration that is asked for", stub)


def complaint(function: Function, fault: str, stub: str) -> str:
    file, definition = function.file, function.definition
    return (
        f"{file.name}:{definition.line}: error: `{definition.name}` {fault}.\n"
        "Declare it like this, or write a whole program that reads standard input:\n\n"
        + textwrap.indent(stub, "    ")
    )


def _unclosed_bracket(code: str) -> tuple[int, str] | None:
    """Returns the line of the outermost bracket that is never closed, and the bracket."""
    opened = []
    for bracket in re.finditer(r"[][(){}]", code):
        if bracket[0] in "([{":
            opened.append(bracket)
        elif opened:
            opened.pop()
    return (code.count("\n", 0, opened[0].start()) + 1, opened[0][0]) if opened else None
