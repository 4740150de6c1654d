"""Parses source code with tree-sitter. Import this module only where source must be read."""

import re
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
    return Query(grammar(language), _query_text(f"{language}/{query_file}"))


def _query_text(path: str) -> str:
    """Returns a query, with the text of another in place of each line such as `; include c/outline.scm`."""
    text = (Path(__file__).parent / path).read_text("utf-8")
    return re.sub(r"(?m)^; include (\S+)$", lambda line: _query_text(line[1]), text)
