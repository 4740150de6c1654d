"""Where a source can be run in more than one way, the samples decide which."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.grading.built_solution import built_solution
from judge.grading.recheck import run_with_recheck
from judge.languages.functions.style import possible_styles
from judge.languages.program import CompileError
from judge.verdict import Verdict

if TYPE_CHECKING:
    from judge.grading.cpu_lock import CpuLock
    from judge.languages.source import Source
    from judge.problem.interface import Problem, Test
    from judge.sandbox.sandbox import Sandbox

_MAX_TESTS_SEARCHED = 20


def best_variant(
    problem: Problem, source: Source, sandbox: Sandbox, time_scale: float = 1, cpu_lock: CpuLock | None = None
) -> Source:
    """Returns the variant that passes the most samples. Of equals, it returns the likeliest."""
    variants = _variants(problem, source)
    if len(variants) == 1:
        return source
    tests = _deciding_tests(problem)
    passed = []
    for variant in variants:
        try:
            with built_solution(problem, variant, sandbox, time_scale=time_scale, cpu_lock=cpu_lock) as built:
                passed.append(sum(run_with_recheck(built, test).verdict is Verdict.AC for test in tests))
        except CompileError:
            passed.append(0)
        if passed[-1] == len(tests):
            break
    return variants[passed.index(max(passed))]


def _variants(problem: Problem, source: Source) -> list[Source]:
    """Returns the source in each style that it could have, with its data files and without.

    A program may read its author's own maze in place of standard input whenever that file is there.
    """
    styles = possible_styles(source, problem.function.signature) if problem.function else ()
    variants = [replace(source, style=style) for style in styles] if len(styles) > 1 else [source]
    if len(source.files) == 1:
        return variants
    from judge.languages.project import data_files

    data = data_files(source)
    code = {name: content for name, content in source.files.items() if name not in data}
    return variants + [replace(variant, files=code) for variant in variants if data]


def _deciding_tests(problem: Problem) -> list[Test]:
    """Returns the samples, and more tests if needed so that no constant output passes them all."""
    groups = problem.groups()
    tests = [test for group in groups if group.public for test in group.tests]
    answers = {test.answer() for test in tests}
    for test in islice((t for group in groups if not group.public for t in group.tests), _MAX_TESTS_SEARCHED):
        if len(answers) > 1:
            break
        if (answer := test.answer()) not in answers:
            tests.append(test)
            answers.add(answer)
    return tests
