"""Removes the code with which an author tried out a function, from the top level of a script."""

import re

from judge.languages.outline import Definition, Outline, Span, blank
from judge.languages.reach import Reach, statements
from judge.languages.script import Script

_CALL = re.compile(r"(\.?)\b(\w+)\s*\(")
_FUNCTION_VALUE = re.compile(rb"=>|\b(?:lambda|function)\b")


def without_try_out(language: str, outline: Outline, function: Definition, outlines: list[Outline]) -> bytes:
    """Returns the text without the statements that try the function out.

    Below the function, all from its first call or the first exit are removed: a call would leave its traces
    in global variables. Elsewhere, those that take input are removed, with all that depend on them.
    """
    unguarded = [span for span in statements(outline) if not outline.has("entry", span)]
    trials, rest = [], []
    for index, span in enumerate(unguarded):
        reached = Reach(outlines, (outline, span))
        prints_a_call = outline.has("prints", span) and function.name in reached.words
        # A class may need an object of its own, such as a sentinel.
        calls = function.kind != "type" and _calls(outline, span, function)
        if prints_a_call or calls or outline.has("exits", span):
            if span[0] >= function.span[1]:
                rest = unguarded[index:]
                break
            trials.append(span)
        elif reached.has("reads") or reached.has("tries"):
            trials.append(span)
    if not trials and not rest:
        return outline.text
    script = Script(language, outline)
    return blank(outline.text, script.depending_on(trials, function, certain=rest))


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
