"""What the top level of a script does when the file is loaded."""

import re
from collections import defaultdict

from judge.languages.outline import Definition, Outline, Span, blank

_CALL = re.compile(r"(\.?)\b(\w+)\s*\(")
_FUNCTION_VALUE = re.compile(rb"=>|\b(?:lambda|function)\b")


class Reach:
    """The code that runs, starting from the top level of the files or from one statement."""

    def __init__(self, outlines: list[Outline], start: tuple[Outline, Span] | None = None) -> None:
        bodies = defaultdict(list)
        for outline in outlines:
            for found in outline.definitions:
                bodies[found.name].append((outline, found.span))
        self._parts = [start] if start else [(each, span) for each in outlines for span in _starts(each)]
        self.words: set[str] = set()
        for outline, span in self._parts:  # the list grows as definitions are reached
            self.words |= (words := outline.words(span))
            self._parts += [body for word in words for body in bodies.pop(word, [])]
        self.unused = set(bodies)

    def has(self, capture: str) -> bool:
        return any(outline.has(capture, span) for outline, span in self._parts)


def without_try_out(outline: Outline, function: Definition, outlines: list[Outline]) -> bytes:
    """Returns the text without the code below the function with which its author tried it out.

    That code starts at the first statement that reads input, exits, or calls the function.
    Such a call would leave its traces in the global variables that the function uses.
    """
    below = [span for span in _statements(outline) if span[0] >= function.span[1]]
    for index, span in enumerate(below):
        if outline.has("entry", span):  # a block behind such a test does not run under a driver
            continue
        reached = Reach(outlines, (outline, span))
        prints_a_call = outline.has("prints", span) and function.name in reached.words
        # A class may need an object of its own, such as a sentinel.
        calls = function.kind != "type" and _calls(outline, span, function)
        if prints_a_call or calls or reached.has("reads") or outline.has("exits", span):
            return blank(outline.text, below[index:])
    return outline.text


def _calls(outline: Outline, statement: Span, function: Definition) -> bool:
    """Whether the statement surely calls the function, itself or through others in the file."""
    if _FUNCTION_VALUE.search(outline.code, *statement):
        return False  # the call may be in a helper that it defines, as in `memoize((n) => solve(n))`
    bodies = {found.name: found.span for found in outline.definitions if found.kind == "function"}
    spans = [statement]
    for span in spans:  # the list grows
        for dot, name in _CALL.findall(outline.code[slice(*span)].decode(errors="replace")):
            if name == function.name and bool(dot) == bool(function.owner):
                return True
            if name in bodies and not dot:
                spans.append(bodies.pop(name))
    return False


def _starts(outline: Outline) -> list[Span]:
    entries = [found.span for found in outline.definitions if outline.has("entry", found.span)]
    return _statements(outline) + entries


def _statements(outline: Outline) -> list[Span]:
    """Returns the top-level statements, but for those that only define something, like `f = lambda: 1`."""
    # Such a statement ends with the definition, or with a semicolon after it.
    ends = {
        found.span[1] + semicolon
        for found in outline.definitions
        if found.kind != "variable" or b"(" not in outline.code[slice(*found.span)]
        for semicolon in (0, 1)
    }
    assignments = [span for span in outline.spans.get("assignment", ()) if span[1] not in ends]
    return sorted([*outline.spans.get("statement", ()), *assignments])
