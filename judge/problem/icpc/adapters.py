"""Turns a problem's checker and input validator into programs that follow the package format."""

from typing import Any

from judge.domains.interface import Domain
from judge.errors import UsageError
from judge.languages.source import Source
from judge.problem.checkers.check import Custom
from judge.problem.icpc.portable import commands
from judge.problem.icpc.portable.bundle import bundle, one_file_bundle
from judge.sandbox.facts import Facts
from judge.verdict import Verdict

_STATUSES = {Verdict.AC: 42, Verdict.WA: 43}

_TEXT_VALIDATOR = b'''\
"""The problem has no input validator of its own. This one asks only for UTF-8 text."""

import sys

sys.exit(43 if "\\0" in sys.stdin.buffer.read().decode() else 42)
'''

# The author's program runs inside these. `input answer feedback/` becomes testlib's `input output answer`.
_PYTHON_ADAPTER = """\
import sys

PROGRAM = {program!r}

if {testlib}:
    sys.argv[1:] = sys.argv[1], "/dev/stdin", sys.argv[2]
try:
    exec(compile(PROGRAM, {name!r}, "exec"))
    status = 0
except SystemExit as stop:
    status = stop.code or 0 if isinstance(stop.code, (int, type(None))) else 1
__import__("sys").exit({statuses}.get(status, 1))
"""
_C_ADAPTER = """\
/* Adapts the program beside it to the package format. Needs glibc. */
#define _DEFAULT_SOURCE 1
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void translate(int status, void *unused) {{
    fflush(NULL);
    _exit({statuses}1);
}}

__attribute__((constructor(101))) static void adapt(int count, char **arguments) {{
    static char output[] = "/dev/stdin";
    if ({testlib:d} && count > 3) {{
        arguments[3] = arguments[2];
        arguments[2] = output;
    }}
    on_exit(translate, NULL);
}}
"""


def domain_checker(domain: Domain[Any]) -> Source:
    return bundle(commands.check_output, domain)


def domain_input_validator(domain: Domain[Any]) -> Source:
    return bundle(commands.validate_input, domain)


def domain_solution(domain: Domain[Any]) -> Source:
    return one_file_bundle(commands.solve, domain)


def function_solution(calls: object, code: bytes) -> Source:
    """Makes a whole program of a Python function or class."""
    return one_file_bundle(commands.call_function, (calls, code))


def comparing_checker(comparison: object) -> Source:
    return bundle(commands.compare_output, comparison)


def text_validator() -> Source:
    return Source("python", {"validate.py": _TEXT_VALIDATOR})


def own_checker(checker: Custom) -> Source:
    if checker.protocol == "icpc":
        return checker.source
    verdicts = {status: checker.read(Facts(status, None, 0, 0, 0, b"", b"")).verdict for status in range(256)}
    statuses = {status: _STATUSES[verdict] for status, verdict in verdicts.items() if verdict in _STATUSES}
    adapted = _adapted(checker.source, statuses, testlib=True)
    if adapted is None:
        message = "A testlib checker can be exported only if it is in C, C++ or Python."
        raise UsageError(message, "Rewrite it in one of those, or for `protocol: icpc`.")
    return adapted


def own_input_validator(source: Source) -> Source | None:
    """Makes a validator exit with 42 in place of 0. Returns None unless it is in C, C++ or Python."""
    return _adapted(source, {0: 42, 42: 42}, testlib=False)


def _adapted(source: Source, statuses: dict[int, int], testlib: bool) -> Source | None:
    if source.language == "python":
        program = source.files[source.main]
        text = _PYTHON_ADAPTER.format(program=program, name=source.main, testlib=testlib, statuses=statuses)
        others = {name: content for name, content in source.files.items() if name != source.main}
        return Source("python", {"main.py": text.encode()} | others)
    if source.language in ("c", "cpp"):
        cases = "".join(f"status == {old} ? {new} : " for old, new in statuses.items())
        text = _C_ADAPTER.format(testlib=testlib, statuses=cases)
        return Source(source.language, source.files | {f"protocol_adapter.{source.language}": text.encode()})
    return None
