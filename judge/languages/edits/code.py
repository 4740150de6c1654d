"""A parsed file, with the questions that every edit asks of it."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from tree_sitter import Node

from judge.languages.edits.edit import Change, Edit, line_span
from judge.languages.edits.rules import EditRules, Types
from judge.languages.outline import Span
from judge.languages.syntax import parse


class Code:
    def __init__(self, language: str, text: bytes, rules: EditRules) -> None:
        self.language, self.text, self.rules, self.types = language, text, rules, rules.nodes
        self.root = parse(language, text)
        self.tokens: list[Node] = []  # every leaf but the comments; a string is one leaf
        self.nodes: list[Node] = []  # all that may be edited, in source order
        waiting = [(self.root, False)]
        while waiting:
            node, skipped = waiting.pop()
            if "comment" in node.type or node.start_byte == node.end_byte:
                continue
            skipped = skipped or node.type in self.types.skipped
            if not skipped:
                self.nodes.append(node)
            if node.type in self.types.text or not node.child_count:
                self.tokens.append(node)
            else:
                waiting += [(child, skipped) for child in reversed(node.children)]
        self.words = [self.text_of(token) for token in self.tokens]
        self._starting = {token.start_byte: index for index, token in enumerate(self.tokens)}
        self._ending = {token.end_byte: index for index, token in enumerate(self.tokens)}

    def text_of(self, node: Node) -> str:
        return self.between(*node.byte_range)

    def between(self, start: int, end: int) -> str:
        return self.text[start:end].decode()

    def of(self, types: Types) -> list[Node]:
        return [node for node in self.nodes if node.type in types and node.is_named]

    def word_before(self, node: Node) -> str:
        index = self._starting.get(node.start_byte, 0)
        return self.words[index - 1] if index else ""

    def word_after(self, node: Node) -> str:
        index = self._ending.get(node.end_byte, len(self.words)) + 1
        return self.words[index] if index < len(self.words) else ""

    def first_word(self, node: Node) -> str:
        return self.words[self._starting[node.start_byte]] if node.start_byte in self._starting else ""

    def at(self, places: Types) -> list[Node]:
        """Returns the nodes at these places.

        A place is a type, or a parent's type with a field, with `last`, or with `after:` and a token.
        """
        fields = [place.split(".") for place in sorted(places) if "." in place]
        found = self.of(places)
        for node in self.of(frozenset(parent for parent, _ in fields)):
            for parent, field in fields:
                if node.type == parent and field == "last":
                    found += self.items(node)[-1:]
                elif node.type == parent and field.startswith("after:"):
                    token = field.removeprefix("after:")
                    found += [later for first, later in pairwise(node.children) if first.type == token]
                elif node.type == parent:
                    found += [child for child in node.children_by_field_name(field) if child.is_named]
        return found

    @cached_property
    def conditions(self) -> list[Node]:
        """The conditions of branches and loops, without their brackets."""
        bare = []
        for node in self.at(self.types.conditions):
            bracketed = node.child_count == 3 and node.children[0].type == "("
            bare.append(node.children[1] if bracketed else node)
        binding = {place.partition(".")[0] for place in self.types.bindings} - self.types.operation
        return [node for node in bare if node.type not in binding]  # as Rust's `while let`

    def items(self, node: Node) -> list[Node]:
        """Returns the items of a sequence, or the statements of a block."""
        return [child for child in node.named_children if "comment" not in child.type]

    def indent(self, position: int) -> str:
        line = self.between(*line_span(self.text, (position, position)))
        return line[: len(line) - len(line.lstrip())]

    def spelt(self, word: str, **values: str) -> str:
        """Returns how the language writes one of the `words` of its rules, with `$X` filled in."""
        return filled(self.rules.words[word], values)

    def replacing(self, place: Node | Span, text: str, kind: str, cost: float, family: str = "") -> Edit:
        span = place if isinstance(place, tuple) else place.byte_range
        return Edit(kind, cost, (Change(span, text),), family)

    def exchanging(self, first: Node, second: Node) -> tuple[Change, Change]:
        return Change(first.byte_range, self.text_of(second)), Change(second.byte_range, self.text_of(first))


def ancestors(node: Node) -> Iterator[Node]:
    """Yields the node's parent first."""
    parent = node.parent
    while parent:
        yield parent
        parent = parent.parent


def enclosing(node: Node, types: Types) -> Node | None:
    return next((parent for parent in ancestors(node) if parent.type in types), None)


def contains(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def filled(template: str, values: dict[str, str]) -> str:
    return re.sub(r"\$\$?([A-Z]+)", lambda name: values.get(name[1], name[0]), template)
