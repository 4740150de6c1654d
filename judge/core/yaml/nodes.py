"""Parses YAML into a tree with line numbers. Scalars stay text, so NO is not false and 010 is not 8."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct
from msgspec.structs import replace

from judge.errors import SpecError

MAX_DEPTH = 20
MAX_VALUES = 50_000
MAX_CHARACTERS = 4 << 20

QUOTE_HINT = 'Put text in quotes if it holds ": " or " #", or starts with one of # * & ! % @ [ {.'

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Node(Struct, frozen=True):
    value: "str | list[Node] | dict[str, Node]"
    line: int  # of its key, if it has one
    style: str = ""  # a scalar's quote or block indicator
    lines: range = range(0)  # those that a scalar's text is on
    comment: str = ""  # what follows an unquoted scalar on its line, from the #


def parse(text: str, *, allow_repeated_keys: bool = False) -> Node:
    """Parses YAML text. Raises SpecError with a line but no file.

    If keys may repeat, the last one counts, as in PyYAML.
    """
    lines = re.split("[\n\x85\u2028\u2029]", text)  # where YAML ends a line
    try:
        return _Tree(yaml.parse(text, _LOADER), lines, allow_repeated_keys).root()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, lines) from None
    except yaml.YAMLError:
        stray = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, stray.start()) + 1 if stray else None
        hint = "Remove it, and save the file as UTF-8."
        raise SpecError("This line holds a control character.", hint, line=line) from None


def nodes_in(node: Node) -> Iterator[Node]:
    """Yields a node and every node under it."""
    yield node
    if not isinstance(node.value, str):
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from nodes_in(child)


def flow_text(node: Node) -> str:
    """Writes a node as YAML on one line. Text that had quotes keeps them."""
    if isinstance(node.value, list):
        return f"[{', '.join(map(flow_text, node.value))}]"
    if isinstance(node.value, dict):
        pairs = (f"{json.dumps(key, ensure_ascii=False)}: {flow_text(it)}" for key, it in node.value.items())
        return f"{{{', '.join(pairs)}}}"
    is_plain = not node.style and not re.search(r"[][{},:?#\n]", node.value)
    return node.value if is_plain else json.dumps(node.value, ensure_ascii=False)


class _Tree:
    """Builds the tree from parser events, so that a limit stops the parsing itself.

    An alias counts with its full size.
    """

    def __init__(self, events: Iterator[Any], lines: list[str], allow_repeated_keys: bool) -> None:
        self._allow_repeated_keys = allow_repeated_keys
        self._events = events
        self._lines = lines
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = self._characters = 0

    def root(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 1)
                if node.value == "":
                    continue
                if root:
                    raise _error(event, "A second YAML document starts here.", "Remove the --- line.")
                root = node
        if root is None:
            raise SpecError("The file is empty.")
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise _error(event, f"Values nest more than {MAX_DEPTH} deep.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _error(event, f"*{event.anchor} names no anchor that ends above it.", QUOTE_HINT)
            node, values, characters = self._anchors[str(event.anchor)]
            self._count(event, values, characters)
            return node
        if event.tag:
            raise _error(event, "YAML tags, which start with !, have no meaning here.", QUOTE_HINT)
        values, characters = self._values, self._characters
        self._count(event, 1, len(getattr(event, "value", "")))
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node([self._node(item, depth + 1) for item in self._children()], _line(event))
        else:
            node = Node(self._mapping(depth + 1), _line(event))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values, self._characters - characters
        return node

    def _scalar(self, event: Any) -> Node:
        line, end = _line(event), event.end_mark
        if event.style in ("|", ">"):
            return Node(event.value, line, event.style, range(line + 1, end.line + 1))
        comment = ""
        if not event.style and end.line < len(self._lines):
            after = self._lines[end.line][end.column : end.column + 80].strip()
            comment = after if after.startswith("#") else ""
        return Node(event.value, line, event.style or "", range(line, end.line + 2), comment)

    def _mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        for event in self._children():
            key = self._node(event, depth).value
            if not isinstance(key, str):
                raise _error(event, "A key must be plain text.", QUOTE_HINT)
            if key in own and not self._allow_repeated_keys:
                raise _error(event, f"The key {key!r} is given twice, first on line {own[key].line}.")
            own[key] = replace(self._node(next(self._events), depth), line=_line(event))
        merged = own.pop("<<", Node([], 0))
        for node in merged.value if isinstance(merged.value, list) else [merged]:
            if not isinstance(node.value, dict):
                raise SpecError("<< takes the alias of a mapping.", line=merged.line)
            own = node.value | own
        return own

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _count(self, event: Any, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            limit = f"{MAX_VALUES:,} values and {MAX_CHARACTERS >> 20} MiB of text"
            raise _error(event, f"With its aliases written out, the file passes the limit of {limit}.")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _error(event: Any, message: str, hint: str = "") -> SpecError:
    return SpecError(message, hint, line=_line(event))


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str]) -> SpecError:
    found = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if re.match(r" *\t", lines[found]):
        return SpecError("This line is indented with a tab.", "YAML allows only spaces.", line=found + 1)
    context = error.context or ""
    if error.context_mark and re.search("flow|quoted|simple key", context):
        found = min(found, error.context_mark.line)  # an unclosed bracket or quote shows only further down
    hint = "Check its indentation, and that brackets and quotes are closed. " + QUOTE_HINT
    if lines[found].startswith("```"):
        hint = "Remove the ``` lines: they are Markdown's."
    elif any("\xa0" in line for line in lines[max(found - 1, 0) : found + 1]):
        hint = "This line or the one above holds a no-break space. Type a plain space instead."
    return SpecError(f"This is not valid YAML: {error.problem} {context}".strip() + ".", hint, line=found + 1)
