"""Removes the code with which an author tried out a function, from the top level of a script."""

import re

from judge.languages.outline import Definition, Outline, Span, blank, edited, outline_of
from judge.languages.reach import Definitions, statements
from judge.languages.script import Script
from judge.languages.variables import Variables

_CALL = re.compile(r"(\.?)\b(\w+)\s*\(")
_FUNCTION_VALUE = re.compile(rb"=>|\b(?:lambda|function)\b")


def without_try_out(language: str, outline: Outline, function: Definition, outlines: list[Outline]) -> bytes:
    """Returns the text without the statements that try the function out.

    Below the function, all from its first call or the first exit are removed: a call would leave its traces
    in global variables. Where more of the solution follows that call, what it needs is kept.
    Elsewhere, those that take input are removed, with all that depend on them.
    """
    if (text := _without_input_defaults(language, outline, outlines)) != outline.text:
        original, outline = outline, outline_of(language, text)
        outlines = [outline if each is original else each for each in outlines]
    end, definitions = _end_of_solution(language, outline, function), Definitions(outlines)
    trials, rest = _trials(outline, function, end, definitions)
    if not trials and not rest and not any(each.has("absent") for each in outlines):
        return outline.text
    script = Script(language, outline)
    trials |= script.using_absent(outlines, definitions)
    # What uses the result or the traces of a call is no set-up for a later part of the solution.
    starts = [found.span[0] for found in outline.definitions if found.kind != "variable"]
    helpers = {span for span in trials if any(span[0] <= start < span[1] for start in starts)}
    rest |= trials.intersection(script.depending_on(rest, helpers))
    return blank(outline.text, script.depending_on(trials | rest, script.needed_by(function, rest) - rest))


def _trials(
    outline: Outline, function: Definition, end: int, definitions: Definitions
) -> tuple[set[Span], set[Span]]:
    """Returns the single try-out statements, and those that go even if the function needs them."""
    unguarded = [span for span in statements(outline) if not outline.has("entry", span)]
    # What a block for the main file assigns is missing under a driver.
    trials = {span for span in statements(outline) if unguarded and span < unguarded[-1]} - set(unguarded)
    rest = set[Span]()
    for index, span in enumerate(unguarded):
        reached = definitions.reach(outline, span)
        prints_a_call = outline.has("prints", span) and function.name in reached.words
        calls = function.name in reached.words and _calls(outline, span, function)
        # A class may need an object of its own, such as a sentinel.
        ends_the_solution = prints_a_call or outline.has("exits", span) or (calls and function.kind != "type")
        tries = ends_the_solution or calls or reached.has("reads") or reached.has("tries")
        if ends_the_solution and span[0] >= end:
            return trials, rest.union(unguarded[index:])
        if (ends_the_solution and span[0] >= function.span[1]) or (rest and tries):
            rest.add(span)
        elif tries or rest:
            trials.add(span)
    return trials, rest


def _end_of_solution(language: str, outline: Outline, function: Definition) -> int:
    """Returns where the function ends, or its last later version, or the last helper of one of them."""
    definitions = [found for found in outline.definitions if found.kind != "variable"]
    last = max((found.span[0] for found in definitions), default=0)
    if not any(function.span[1] <= start < last for start, _ in statements(outline)):
        return function.span[1]  # the usual file needs no look at its variables
    variables, names, end = Variables(language, outline), [function.owner or function.name], function.span[1]
    for name in names:  # the list grows
        for span in (found.span for found in definitions if found.name == name):
            names += variables.used_in(span).difference(names)
            end = max(end, span[1])
    return end


def _without_input_defaults(language: str, outline: Outline, outlines: list[Outline]) -> bytes:
    """Returns the text with 0 for each default argument that comes from input. No byte moves."""
    if not outline.has("default") or not any(each.has("reads") for each in outlines):
        return outline.text
    definitions = Definitions(outlines)

    def reads(span: Span) -> bool:
        return definitions.reach(outline, span).has("reads")

    script = Script(language, outline)
    inputs = script.depending_on(set(filter(reads, statements(outline))))
    unknown = script.left_without_a_value(set(outline.spans["default"]), set(inputs))
    return edited(blank(outline.text, unknown), (((start, start + 1), b"0") for start, _ in unknown))


def without_input(language: str, helper: Outline, outlines: list[Outline]) -> bytes:
    """Returns a helper file without the statements that take input or exit, unless other files need them."""
    definitions = Definitions(outlines)
    trials = {
        span
        for span in statements(helper)
        if not helper.has("entry", span)
        and (helper.has("exits", span) or definitions.reach(helper, span).has("reads"))
    }
    if not trials:
        return helper.text
    script = Script(language, helper)
    used = set().union(*(outline.words() for outline in outlines if outline is not helper))
    return blank(helper.text, script.depending_on(trials, script.needed_by_others(used)))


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
