"""Small changes to a program's source, each of the kind that a slip of the hand or mind makes."""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct
from pygments.lexers import get_lexer_by_name

from judge.languages.catalog import languages
from judge.languages.source import Source

_SWAPS = {
    "<": ("<=",),
    "<=": ("<",),
    ">": (">=",),
    ">=": (">",),
    "==": ("!=",),
    "!=": ("==",),
    "===": ("!==",),
    "!==": ("===",),
    "+": ("-",),
    "-": ("+",),
    "+=": ("-=", "="),
    "-=": ("+=",),
    "|": ("&",),
    "&": ("|",),
    "|=": ("=",),
    "&&": ("||",),
    "||": ("&&",),
    "and": ("or",),
    "or": ("and",),
    "not": ("",),
    "True": ("False",),
    "False": ("True",),
    "true": ("false",),
    "false": ("true",),
    "min": ("max",),
    "max": ("min",),
    "break": ("continue",),
    "continue": ("break",),
    "popleft": ("pop",),
}
_NOT_CODE = ("Token.Comment", "Token.Literal.String")
_TOKEN = re.compile(r"[\w.]*\d\.[\w.]*|\w+|->|=>|<<=?|>>=?|\+\+|--|&&|\|\||[<>=!+\-|&]=?=?")

Edit = tuple[int, int, str]  # from, to, and what takes their place


class Mutant(Struct, frozen=True):
    source: Source
    line: int
    before: str  # the line as it was
    after: str


def mutants_of(source: Source) -> list[Mutant]:
    """Of the main file, in order of line. Some may not compile, unless the language is Python."""
    text = source.files[source.main].decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    edits = list(_token_edits(text, languages()[source.language].lexer))
    python = source.language == "python"
    if python and _parses(text):
        edits += _python_edits(text)
    mutants = {}
    for start, end, replacement in sorted(edits):
        changed = text[:start] + replacement + text[end:]
        if changed != text and (not python or _parses(changed)):
            line = text.count("\n", 0, start)
            before, after = (version.split("\n")[line].strip() for version in (text, changed))
            mutated = Source(source.language, source.files | {source.main: changed.encode()})
            mutants[changed] = Mutant(mutated, line + 1, before, after)
    return list(mutants.values())


def _token_edits(text: str, lexer: str) -> Iterator[Edit]:
    """Lexers split operators in different ways, so they serve only to blank out comments and strings."""
    tokens = get_lexer_by_name(lexer).get_tokens_unprocessed(text)
    code = "".join(" " * len(part) if str(kind).startswith(_NOT_CODE) else part for _, kind, part in tokens)
    for token in _TOKEN.finditer(code):
        swaps = _SWAPS.get(token[0], ())
        if re.fullmatch(r"[0-9]{1,18}", token[0]):
            swaps = str(int(token[0]) + 1), str(int(token[0]) - 1)
        yield from ((*token.span(), swap) for swap in swaps)


def _python_edits(text: str) -> Iterator[Edit]:
    """What is forgotten: a statement, a guard, one of several conditions, one bound, one of the moves."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]

    def offset(line: int | None, column_bytes: int | None) -> int:
        row = (line or 1) - 1
        return starts[row] + len(lines[row].encode()[:column_bytes].decode())

    for parent in ast.walk(ast.parse(text)):
        for node, replacement in _omissions(parent):
            yield (
                offset(node.lineno, node.col_offset),
                offset(node.end_lineno, node.end_col_offset),
                replacement,
            )


def _omissions(node: ast.AST) -> Iterator[tuple[ast.expr | ast.stmt, str]]:
    match node:
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Assign([ast.Subscript()]):
            yield node, "pass"
        case ast.If(test) | ast.IfExp(test):
            yield from ((test, constant) for constant in ("True", "False"))
        case ast.BoolOp(operator, values):
            yield from ((value, str(isinstance(operator, ast.And))) for value in values)
        case ast.Compare(left, [first, second], [middle, right]):
            yield node, ast.unparse(ast.Compare(left, [first], [middle]))
            yield node, ast.unparse(ast.Compare(middle, [second], [right]))
        case ast.BinOp(left, ast.Mod()):
            yield node, f"({ast.unparse(left)})"
        case ast.List(items) | ast.Tuple(items) if items and all(isinstance(i, ast.Tuple) for i in items):
            for index in range(len(items)):
                yield node, ast.unparse(ast.List(items[:index] + items[index + 1 :]))


def _parses(text: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, "mutant", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return False
    return True
