"""Applies the rewrites in a language's `edits.yaml`.

In a pattern, `$X` matches one syntax node, and `$$X` all that stands before a closing bracket. A letter that
is used twice matches the same text twice. Spaces and comments do not count.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from judge.languages.edits.code import Code, ancestors, filled
from judge.languages.edits.edit import Change, Edit
from judge.languages.edits.rules import Trap
from judge.languages.outline import Span

Bindings = dict[str, str]
_HOLE = re.compile(r"(\$\$?[A-Z])")
_MAX_CONTEXTS = 4


def trap_edits(code: Code) -> Iterator[Edit]:
    matcher = _Matcher(code)
    for number, trap in enumerate(code.rules.traps):
        for span, found in matcher.matches(trap.find, {}):
            for bindings in islice(matcher.contexts(trap.given, found), _MAX_CONTEXTS):
                for put in [trap.put] if isinstance(trap.put, str) else trap.put:
                    changes = _changes(code, matcher, trap, _change(code, span, put, bindings), bindings)
                    family = "" if trap.also else f"{number} {put}"
                    yield Edit(trap.kind, trap.cost, changes, family, trap.speed, (trap.find, put))


def _changes(
    code: Code, matcher: "_Matcher", trap: Trap, first: Change, bindings: Bindings
) -> tuple[Change, ...]:
    changes = [first]
    for rewrite in trap.also:
        for span, more in matcher.matches(rewrite.find, bindings):
            if all(span[1] <= made.span[0] or made.span[1] <= span[0] for made in changes):
                changes.append(_change(code, span, rewrite.put, more))
    return tuple(changes)


def _change(code: Code, span: Span, put: str, bindings: Bindings) -> Change:
    return Change(span, filled(put.replace("\n", "\n" + code.indent(span[0])), bindings))


class _Matcher:
    def __init__(self, code: Code) -> None:
        self._code = code
        self._squeezed = "".join(code.words)
        after = {token.end_byte: index + 1 for index, token in enumerate(code.tokens)}
        self._node_ends: dict[int, list[int]] = defaultdict(list)  # by first token: the token after each node
        for index, token in enumerate(code.tokens):
            for node in (token, *ancestors(token)):
                if node.start_byte != token.start_byte or node.type in code.types.block:
                    break
                if node.is_named and (end := after.get(node.end_byte)) and end not in self._node_ends[index]:
                    self._node_ends[index].append(end)

    def matches(self, pattern: str, bindings: Bindings) -> Iterator[tuple[Span, Bindings]]:
        """A pattern that starts or ends with a hole must match one whole node."""
        parts = [part for part in _HOLE.split("".join(pattern.split())) if part]
        if not all(_HOLE.fullmatch(part) or part in self._squeezed for part in parts):
            return
        is_open = _HOLE.fullmatch(parts[0]) or _HOLE.fullmatch(parts[-1])
        tokens = self._code.tokens
        for start in range(len(tokens)):
            for end, found in self._from(start, parts, bindings):
                if not is_open or end in self._node_ends[start]:
                    yield (tokens[start].start_byte, tokens[end - 1].end_byte), found

    def contexts(self, patterns: tuple[str, ...], bindings: Bindings) -> Iterator[Bindings]:
        """Yields each distinct way in which all the patterns match."""
        if not patterns:
            yield bindings
            return
        distinct = {tuple(found.items()): found for _, found in self.matches(patterns[0], bindings)}
        for found in distinct.values():
            yield from self.contexts(patterns[1:], found)

    def _from(self, start: int, parts: list[str], bindings: Bindings) -> Iterator[tuple[int, Bindings]]:
        if not parts:
            yield start, bindings
        elif not _HOLE.fullmatch(parts[0]):
            if (end := self._after_text(start, parts[0])) is not None:
                yield from self._from(end, parts[1:], bindings)
        else:
            name, tokens = parts[0][-1], self._code.tokens
            for end in self._bracket_end(start) if parts[0][1] == "$" else self._node_ends[start]:
                text = self._code.between(tokens[start].start_byte, tokens[end - 1].end_byte)
                if bindings.get(name, text).replace(" ", "") == text.replace(" ", ""):
                    yield from self._from(end, parts[1:], bindings | {name: text})

    def _after_text(self, index: int, text: str) -> int | None:
        words = self._code.words
        while text:
            if index == len(words) or not text.startswith(words[index]):
                return None
            text, index = text[len(words[index]) :], index + 1
        return index

    def _bracket_end(self, start: int) -> list[int]:
        depth = 0
        for index in range(start, len(self._code.words)):
            word = self._code.words[index]
            depth += (word in ("(", "[", "{")) - (word in (")", "]", "}"))
            if depth < 0:
                return [index] if index > start else []
        return []
