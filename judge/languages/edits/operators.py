"""Edits of operators and conditions."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace
from tree_sitter import Node

from judge.languages.edits.code import Code
from judge.languages.edits.edit import Edit
from judge.languages.outline import Span

_COMPARISONS: dict[str, dict[str, float]] = {
    "<": {"<=": 1, ">": 2.5, "!=": 5, ">=": 5, "==": 6},
    "<=": {"<": 1, ">=": 2.5, "==": 4, ">": 5},
    ">": {">=": 1, "<": 2.5, "!=": 5, "<=": 5, "==": 6},
    ">=": {">": 1, "<=": 2.5, "==": 4, "<": 5},
    "==": {"!=": 3, "<=": 4, ">=": 4},
    "!=": {"==": 3, "<": 5, ">": 5},
}
_ARITHMETIC: dict[str, dict[str, float]] = {
    "+": {"-": 3, "*": 5},
    "-": {"+": 3},
    "*": {"+": 5},
    "/": {"%": 6, "*": 6},
    "%": {"/": 6},
    "|": {"&": 3, "^": 5},
    "&": {"|": 3},
    "^": {"|": 4, "&": 5},
    "<<": {">>": 6.5},
    ">>": {"<<": 6.5},
    "+=": {"=": 3, "-=": 3.5},
    "-=": {"+=": 3.5},
    "*=": {"+=": 5},
    "|=": {"=": 5, "&=": 5},
    "=": {"+=": 3.5, "|=": 7},
}


def operator_edits(code: Code) -> Iterator[Edit]:
    for node in code.of(code.types.operation):
        for token in node.children[1:-1]:
            old = code.text_of(token) if not token.child_count else ""
            if _plain(old) == "==" and _is_statement(code, node):
                yield replace(code.replacing(token, "=", "operator", 0.5), speed=True)
            # In `0 < r < n and 0 < c < m`, the signs beside the zeros are a family of their own.
            numbers = [word.isdecimal() for word in (code.word_before(token), code.word_after(token))]
            for kind, table in (("comparison", _COMPARISONS), ("operator", _ARITHMETIC)):
                for new, cost in table.get(_plain(old), {}).items():
                    new += "=" if old != _plain(old) and new in ("==", "!=") else ""
                    yield code.replacing(token, new, kind, cost, f"{old} {new} {numbers}")


def _is_statement(code: Code, node: Node) -> bool:
    """Says whether an expression stands alone, so that nothing uses its value."""
    parent = node.parent
    return parent is not None and parent.type in code.types.statement and parent.start_byte == node.start_byte


def word_edits(code: Code) -> Iterator[Edit]:
    """Puts a word for one that is easily confused with it, such as `min` for `max`."""
    for token in code.nodes:
        if token.child_count:
            continue
        old = code.text_of(token)
        for new in (word for words in code.rules.swaps if old in words for word in words if word != old):
            yield code.replacing(token, new, "operator", 2.5, " ".join(sorted((old, new))))
        if old == code.rules.words["not"].strip() and code.word_after(token) not in (")", "", "."):
            space = code.text[token.end_byte : token.end_byte + 1] == b" "
            yield code.replacing((token.start_byte, token.end_byte + space), "", "condition", 3)


def operand_edits(code: Code) -> Iterator[Edit]:
    """Drops one operand, as in `i + 1` for `i`, or exchanges the two."""
    for node in code.of(code.types.operation):
        if node.child_count != 3 or (sign := code.text_of(node.children[1])) not in _DROPPED:
            continue
        left, _, right = node.children
        by_one = code.text_of(right) == "1"
        kind, cost = ("off-by-one", 1.8) if by_one else ("operand", 5)
        yield code.replacing(
            (left.end_byte, right.end_byte), "", kind, cost, f"no {sign}{code.text_of(right)}"
        )
        if sign in "+*":
            cost = 1.8 if code.text_of(left) == "1" else 6
            yield code.replacing((left.start_byte, right.start_byte), "", "operand", cost)
        if not by_one and sign != "*":
            yield Edit("order", 6 if sign == "+" else 4, code.exchanging(left, right))
        if sign in "+-" and node.parent and node.parent.type not in code.types.operation:
            yield code.replacing(node, code.spelt("abs", X=code.text_of(node)), "result", 6.5, "abs")


_DROPPED = ("+", "-", "*", "/", "//", "%")


def condition_edits(code: Code) -> Iterator[Edit]:
    """Drops one clause of a condition, reorders two, negates it, or adds a lower bound."""
    for condition in code.conditions:
        if condition.type not in code.types.operation:
            negated = code.rules.words["not"] + code.text_of(condition)
            if code.first_word(condition) != code.rules.words["not"].strip():
                yield code.replacing(condition, negated, "condition", 4)
    for node in code.of(code.types.operation):
        yield from _bound_edits(code, node)
        if node.parent and node.parent.type in code.types.operation:
            continue
        clauses = _clauses(code, node)
        for first, second in pairwise(clauses):
            yield code.replacing((first[1], second[1]), "", "removal", 4)
            joint = code.between(first[1], second[0])
            exchanged = code.between(*second) + joint + code.between(*first)
            yield code.replacing((first[0], second[1]), exchanged, "order", 6)
        if len(clauses) > 1:
            yield code.replacing((clauses[0][0], clauses[1][0]), "", "removal", 4)
        if len(clauses) > 2:  # a test that must wait for the bounds
            joint, rest = (
                code.between(clauses[0][1], clauses[1][0]),
                code.between(clauses[1][0], node.end_byte),
            )
            yield code.replacing(node, rest + joint + code.between(*clauses[0]), "order", 4.5)


def _bound_edits(code: Code, node: Node) -> Iterator[Edit]:
    if node.child_count == 5:  # a chain, such as 0 <= i < n
        first, _, middle, _, last = node.children
        yield code.replacing((first.start_byte, middle.start_byte), "", "removal", 6)
        yield code.replacing((middle.end_byte, last.end_byte), "", "removal", 6)
    if node.child_count != 3 or node.children[2].type in code.types.number:
        return
    index, sign, whole = code.text_of(node.children[0]), code.text_of(node.children[1]), code.text_of(node)
    if f"[{index}]" not in code.text.decode() and f"({index})" not in code.text.decode():
        return
    if sign == "<":
        yield code.replacing(node, f"{index} >= 0 {code.spelt('and')} {whole}", "bound", 4.5, "lower")
    elif sign in (">=", "=="):
        yield code.replacing(node, f"{index} < 0 {code.spelt('or')} {whole}", "bound", 4.5, "lower")


def _clauses(code: Code, operation: Node) -> list[Span]:
    """Splits an operation at `and` and `or`. It trusts no precedence, which some grammars get wrong."""
    joints = code.spelt("and"), code.spelt("or")
    clauses, start, end = [], None, 0
    waiting = [operation]
    while waiting:
        node = waiting.pop()
        if node.type in code.types.operation:
            waiting += reversed(node.children)
        elif not node.child_count and code.text_of(node) in joints and start is not None:
            clauses.append((start, end))
            start = None
        else:
            start, end = node.start_byte if start is None else start, node.end_byte
    return clauses if start is None else [*clauses, (start, end)]


def _plain(operator: str) -> str:
    return operator[:2] if operator in ("===", "!==") else operator
