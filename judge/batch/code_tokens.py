"""Turns source code into tokens that stay the same when a copy is disguised.

Comments, layout, imports and the text of strings are left out. Operands are put in a fixed order. A name
becomes the distance back to its last use: renaming leaves that unchanged, while two programs that merely have
the same outline differ in it. Nodes are told apart by words that tree-sitter grammars have in common, so a
new language needs no code here.
"""

import re
import zlib
from array import array
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct
from tree_sitter import Node

from judge.languages.catalog import languages
from judge.languages.cleaning import clean_text
from judge.languages.source import Source
from judge.languages.syntax import grammar, parse, walk

MAX_BYTES = 100_000  # of one submission
MAX_DEPTH = 100  # deeper code is read as it is written, so that recursion and sorting stay bounded
NAME_REACH_TOKENS = 24  # a name last used longer ago counts as new, so an edit changes only nearby tokens

_Role = Literal["ignored", "string", "name", "operation", "parentheses", "statement"]
_ROLES: dict[_Role, str] = {  # patterns for the types of named nodes; the first match counts
    "ignored": r"comment|import|include|^(use|using|package)_(declaration|directive|clause)|continuation",
    "string": r"string|^(char|character|rune)_literal",
    "name": r"identifier$|^(primitive|integral|floating_point|boolean|void|predefined)_type$",
    "operation": r"(binary|infix|boolean|comparison|additive|multiplicative|equality|junction|bitwise)_",
    "parentheses": r"^(parenthesized|tuple)_expression$",
    "statement": r"^expression_statement$",
}
# These come and go without changing the program.
_IGNORED_WORDS = frozenset(b"{ } , ; : :: const final let mut private public static std var".split())
_COMMUTATIVE = frozenset(b"+ * == != === !== & | ^ && || and or".split())
_MIRRORED = {b">": b"<", b">=": b"<="}
_NOT_A_NAME = 1 << 31  # set in the code of every other token

_Token = tuple[int, int]  # a code, and the offset of the token in its file


class CodeTokens(Struct, frozen=True):
    codes: "array[int]"
    offsets: "array[int]"  # in bytes, for the tokens of the cleaned main file, which come first


def tokens_of(source: Source) -> CodeTokens:
    reader = _Reader(source.language)
    texts = (clean_text(source.language, content) for content in source.files.values())
    files = [reader.read(text[: MAX_BYTES // len(source.files)]) for text in texts]
    codes = array("I")
    last_use: dict[int, int] = {}
    for position, (code, _) in enumerate(token for file in files for token in file):
        if code < _NOT_A_NAME:
            distance = position - last_use.get(code, position)
            last_use[code] = position
            code = distance if distance <= NAME_REACH_TOKENS else 0
        codes.append(code)
    return CodeTokens(codes, array("I", [offset for _, offset in files[0]]))


class _Reader:
    """Reads the files of one program. A name's code is its number, in order of first use."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._has_grammar = bool(languages()[language].grammar)
        self._roles = _roles(language) if self._has_grammar else {}
        self._names: dict[bytes, int] = {}

    def read(self, text: bytes) -> list[_Token]:
        if not self._has_grammar:  # its words are taken as they are, so only plain copies are found
            return [(_code(word[0]), word.start()) for word in re.finditer(rb"\w+|\S", text)]
        tokens: list[_Token] = []
        self._add(parse(self._language, text).children, tokens, 0)
        return tokens

    def _add(self, nodes: list[Node], tokens: list[_Token], depth: int) -> None:
        for node in nodes:
            role = self._roles.get(node.kind_id)
            if role == "ignored":
                continue
            if role == "string":
                tokens.append((_NOT_A_NAME, node.start_byte))
            elif node.child_count > (role == "name"):  # a type's name may be a keyword inside a node
                self._add_children(node, role, tokens, depth + 1)
            elif (text := node.text) and text not in _IGNORED_WORDS:
                code = self._names.setdefault(text, len(self._names)) if role == "name" else _code(text)
                tokens.append((code, node.start_byte))

    def _add_children(self, node: Node, role: _Role | None, tokens: list[_Token], depth: int) -> None:
        children = node.children
        if depth > MAX_DEPTH:
            self._add([inner for inner in walk(node) if not inner.child_count], tokens, depth)
        elif role == "operation":
            self._add_operation(self._without_comments(children), tokens, depth)
        elif role == "parentheses":
            self._add(children[1:-1], tokens, depth)
        elif role != "statement" or self._roles.get(children[0].kind_id) != "string":  # not a docstring
            self._add(children, tokens, depth)

    def _add_operation(self, parts: list[Node], tokens: list[_Token], depth: int) -> None:
        """Reads `b > a` as `a < b`, and `b + a` as `a + b`. Operands and operators alternate in `parts`."""
        operators = [part.text or b"" for part in parts[1::2]]
        if len(operators) == 1 and operators[0] in _COMMUTATIVE:
            operands = [self._tokens(node, depth) for node in self._chain(parts[::2], operators[0])]
            operands.sort(key=_order)
            operators *= len(operands) - 1
        elif len(parts) % 2 and operators and _MIRRORED.keys() >= set(operators):
            operands = [self._tokens(node, depth) for node in reversed(parts[::2])]
            operators = [_MIRRORED[operator] for operator in reversed(operators)]
        else:
            self._add(parts, tokens, depth)
            return
        tokens += operands[0]
        for operator, operand in zip(operators, operands[1:], strict=True):
            tokens += (_code(operator), parts[1].start_byte), *operand

    def _chain(self, nodes: list[Node], operator: bytes) -> list[Node]:
        """Returns all operands of a chain such as `a + (b + c)`."""
        operands = []
        waiting = nodes[::-1]
        while waiting:
            node = waiting.pop()
            role = self._roles.get(node.kind_id)
            parts = self._without_comments(node.children) if role in ("operation", "parentheses") else []
            if len(parts) == 3 and role == "parentheses":
                waiting.append(parts[1])
            elif len(parts) == 3 and parts[1].text == operator:
                waiting += parts[2], parts[0]
            else:
                operands.append(node)
        return operands

    def _tokens(self, node: Node, depth: int) -> list[_Token]:
        tokens: list[_Token] = []
        self._add([node], tokens, depth)
        return tokens

    def _without_comments(self, nodes: list[Node]) -> list[Node]:
        return [node for node in nodes if self._roles.get(node.kind_id) != "ignored"]


def _order(operand: list[_Token]) -> tuple[list[int], list[_Token]]:
    """Sorts by shape first, as the numbers of names change when declarations are moved."""
    return [max(code, _NOT_A_NAME) for code, _ in operand], operand


@cache
def _roles(language: str) -> dict[int, _Role]:
    """Returns the role of each kind of named node that has one, by the kind's id."""
    kinds = grammar(language)
    names = {id: kinds.node_kind_for_id(id) or "" for id in range(kinds.node_kind_count)}
    return {
        id: role
        for role, pattern in reversed(_ROLES.items())
        for id, name in names.items()
        if kinds.node_kind_is_named(id) and re.search(pattern, name)
    }


@lru_cache(maxsize=1 << 12)
def _code(text: bytes) -> int:
    return zlib.crc32(text) | _NOT_A_NAME
