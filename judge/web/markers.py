"""Finds the lines of a one-file solution that a compiler, a crash or a fix names, for the editor."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Literal

from msgspec import Struct

from judge.grading.result import Result
from judge.languages.catalog import Language, languages
from judge.verdict import Verdict

MAX_MARKERS = 50
_MAX_LINE_CHARACTERS = 500

# Compilers write a place as `a.c:3:7`, `a.cs(3,7)` or `"a.py", line 3`.
_PLACE = re.compile(r'(?<![^\s"])([^\s":(]+\.\w+)(?::|\(|", line )(\d{1,7})(?:[:,](\d{1,7}))?\)?:?(.*)')
_HEADING = re.compile(r"(?:fatal )?(error|warning|note|help)\b|\w+Error\b")
_CONTEXT = re.compile(r"required (from|by)|in (constexpr )?expansion of")


class Marker(Struct, frozen=True):
    line: int  # from 1
    column: int  # from 1; 0 for the whole line
    message: str
    severity: Literal["error", "warning"] = "error"


def markers_of(result: Result) -> list[Marker]:
    language = languages()[result.language]
    found = [*_crash_markers(result, language), *_compiler_markers(result, language)]
    found += [
        Marker(line.line, 0, "A small change here fixes the solution.", "warning")
        for line in result.fix or ()
    ]
    return list(dict.fromkeys(found))[:MAX_MARKERS]


def _compiler_markers(result: Result, language: Language) -> Iterator[Marker]:
    lines = _lines(result.compiler_messages)
    for index, line in enumerate(lines):
        place = _PLACE.search(line)
        if not (place and _is_solution(place[1], language)):
            continue
        message = place[4].strip(" ,") or _heading_near(lines, index)
        if not message or message.startswith(("note", "help")) or _CONTEXT.match(message):
            continue
        is_error = result.verdict is Verdict.CE and not message.startswith("warning")
        yield Marker(int(place[2]), int(place[3] or 0), message, "error" if is_error else "warning")


def _heading_near(lines: list[str], index: int) -> str:
    """Returns the message of a place that stands alone: the line above an arrow, or else one below."""
    if "included from" in lines[index]:
        return ""
    near = lines[index - 1 : index] if "-->" in lines[index] else lines[index + 1 : index + 6]
    return next((line for line in near if _HEADING.match(line)), "")


def _crash_markers(result: Result, language: Language) -> Iterator[Marker]:
    cases = [result.own_input, result.counterexample, *result.cases.values()]
    errors = [case.stderr for case in cases if case and case.verdict is Verdict.RE]
    if result.failure and result.verdict is Verdict.RE:
        errors.append(result.failure.stderr)
    diagnosis = result.diagnosis if result.verdict is Verdict.RE else None
    for stderr in errors:
        sites = re.findall(language.crash_site or "(?!)", "\n".join(_lines(stderr)))
        if own := [int(line) for name, line in sites if _is_solution(name, language)]:
            innermost = own[-1 if language.kind == "forked" else 0]
            yield Marker(innermost, 0, diagnosis or "The program crashed here.")
            return


def _is_solution(name: str, language: Language) -> bool:
    """Tells the solution's file from a driver's and a library's. A language may rename it after its class."""
    path = PurePath(name)
    if path.suffix not in language.extensions or path.name.lower().startswith("gridjudge"):
        return False
    return path.stem == "solution" or path.name in (name, language.main_file)


def _lines(text: str) -> list[str]:
    return [line[:_MAX_LINE_CHARACTERS] for line in text.splitlines()]
