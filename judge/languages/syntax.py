"""Parses source code with tree-sitter. Import this module only where source must be read."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from tree_sitter import Language, Node, Parser, Query, QueryCursor

from judge.languages.catalog import languages


@cache
def grammar(language: str) -> Language:
    module, _, function = languages()[language].grammar.partition(":")
    return Language(getattr(import_module(module), function or "language")())


def parse(language: str, code: bytes) -> Node:
    """Returns the root of the syntax tree. Code with syntax errors has a tree too."""
    return Parser(grammar(language)).parse(code).root_node


def walk(root: Node) -> Iterator[Node]:
    """Yields every node in source order, each before its children. It does not recurse."""
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting.extend(reversed(node.children))


def matches(language: str, query_file: str, root: Node) -> list[dict[str, list[Node]]]:
    """Runs a query from the language's folder. Returns the nodes of each match, by capture name."""
    return [captures for _, captures in QueryCursor(_query(language, query_file)).matches(root)]


@cache
def _query(language: str, query_file: str) -> Query:
    return Query(grammar(language), (Path(__file__).parent / language / query_file).read_text("utf-8"))
