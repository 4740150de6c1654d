"""Parses source code with tree-sitter. Import this module only where source must be read."""

import faulthandler
import os
import re
import resource
import signal
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path

from tree_sitter import Language, Node, Parser, Query, QueryCursor

from judge.languages.catalog import languages

# Unusual text can crash a grammar, or take quadratic time and memory. Short text takes seconds at worst.
MAX_UNTRIED_BYTES = 4000
_UNREADABLE = b"\x01"  # one error in every grammar


@cache
def grammar(language: str) -> Language:
    module, _, function = languages()[language].grammar.partition(":")
    return Language(getattr(import_module(module), function or "language")())


def parse(language: str, code: bytes, *, is_trusted: bool = False) -> Node:
    """Returns the root of the syntax tree. Code with syntax errors has a tree too.

    Code that the grammar cannot read within limits has a tree with nothing but an error. `is_trusted`
    skips that check, which costs some milliseconds.
    """
    is_safe = is_trusted or len(code) <= MAX_UNTRIED_BYTES or _parses_within_limits(language, code)
    return Parser(grammar(language)).parse(code if is_safe else _UNREADABLE).root_node


@lru_cache(maxsize=16)
def _parses_within_limits(language: str, code: bytes) -> bool:
    """Tries the parse in a child process, so that one submission cannot stop the grading of a class."""
    parser = Parser(grammar(language))
    if (pid := os.fork()) == 0:
        try:
            _limit_this_process(len(code))
            parser.parse(code)
            os._exit(0)
        finally:
            os._exit(1)
    return os.waitpid(pid, 0)[1] == 0


def _limit_this_process(code_bytes: int) -> None:
    """Allows several times the CPU time and the memory that the densest valid code takes."""
    faulthandler.disable()
    # Another thread may be waiting for the end of a pipe. Conda's Python makes a call for each number.
    with suppress(OSError):
        os.closerange(0, max(map(int, os.listdir("/dev/fd"))) + 1)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, 0.5 + code_bytes / 50_000)
    with suppress(OSError, ValueError):  # there is no /proc, or the host's own limit is lower
        used_bytes = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
        most_bytes = used_bytes + (128 << 20) + 2000 * code_bytes
        resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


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
