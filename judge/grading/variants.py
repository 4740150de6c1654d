"""Where a source can be built or run in more than one way, the tests decide which."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from judge.core.text import listing
from judge.grading.built_solution import built_solution
from judge.grading.recheck import run_with_recheck
from judge.languages.file_names import data_files, name_of
from judge.languages.functions.style import possible_styles
from judge.languages.outside_packages import without_outside_packages
from judge.languages.program import CompileError
from judge.verdict import Verdict

if TYPE_CHECKING:
    from judge.grading.cpu_lock import CpuLock
    from judge.languages.source import Source
    from judge.problem.interface import Problem, Test
    from judge.sandbox.sandbox import Sandbox

_MAX_TESTS_SEARCHED = 20
_MAX_CLASHING = 4
_CLASH = re.compile("multiple definition|duplicate symbol")


class _Outcome(NamedTuple):
    """How well a variant did. The greater is the better."""

    passed: int
    stage: int  # 0 if it does not compile, 1 if it crashes on every test, and else 2


def best_variant(
    problem: Problem,
    source: Source,
    sandbox: Sandbox,
    time_scale: float = 1,
    cpu_lock: CpuLock | None = None,
    samples_only: bool = False,
) -> Source:
    """Returns the variant that passes the most samples. Of equals, it returns the likeliest.

    Between sets of files, the other tests count too, up to the first failure: few of them may need a file.
    `samples_only` leaves those out.
    """
    by_style = [list(_builds(styled, is_function)) for styled, is_function in _styles(problem, source)]
    if len(by_style) == len(by_style[0]) == 1:
        return source
    samples = _deciding_tests(problem)
    groups = problem.groups() if source.alternatives and not samples_only else ()
    hidden = [test for group in groups if not group.public for test in group.tests]

    def outcome_of(variant: Source) -> _Outcome:
        with built_solution(problem, variant, sandbox, time_scale=time_scale, cpu_lock=cpu_lock) as built:
            verdicts = [run_with_recheck(built, test).verdict for test in samples]
            if (passed := verdicts.count(Verdict.AC)) == len(samples):
                passed += len(
                    list(takewhile(lambda t: run_with_recheck(built, t).verdict is Verdict.AC, hidden))
                )
        return _Outcome(passed, 1 if set(verdicts) == {Verdict.RE} else 2)

    best_of_styles = []
    for variants in by_style:
        tried = []
        for variant in variants:  # the list may grow
            try:
                tried.append((outcome_of(variant), variant))
            except CompileError as error:
                tried.append((_Outcome(0, 0), variant))
                variants += [new for new in _without_blamed(variant, source, error) if new not in variants]
            if tried[-1][0] == (len(samples) + len(hidden), 2):
                return _with_note_on_files(variant, source)
        best_of_styles.append(max(tried, key=lambda each: each[0]))
    return _with_note_on_files(max(best_of_styles, key=lambda each: each[0].passed)[1], source)


def _styles(problem: Problem, source: Source) -> list[tuple[Source, bool]]:
    """Returns the source in each style that it could have, and whether that style is a function."""
    styles = possible_styles(source, problem.function.signature) if problem.function else ("program",)
    return [(replace(source, style=style) if styles[1:] else source, style == "function") for style in styles]


def _builds(source: Source, is_function: bool) -> Iterator[Source]:
    """Yields the source with each set of files that it may have, with outside packages and without."""
    for files in _file_sets(source):
        variant = replace(source, files=files, alternatives=())
        match without_outside_packages(variant, is_function):
            case (trimmed, True):  # a failure is then its own, and not that of an import
                yield from (trimmed, variant)
            case (trimmed, False):
                yield from (variant, trimmed)
            case _:
                yield variant


def _file_sets(source: Source) -> list[dict[str, bytes]]:
    """Returns the source's sets of files, and the first without its data.

    A program may read its author's own maze in place of standard input whenever that file is there.
    """
    data = data_files(source)
    code = {name: content for name, content in source.files.items() if name not in data}
    return [source.files, *source.alternatives, *([code] if data else [])]


def _without_blamed(variant: Source, source: Source, error: CompileError) -> list[Source]:
    """Returns the variant without the files that the compiler complains of, if it may do without them."""
    sets = [set(map(name_of, files)) for files in (source.files, *source.alternatives)]
    optional = set(map(name_of, variant.files)) - set.intersection(*sets)
    blamed = {name for name in optional if re.search(rf'(?<![\w.-]){re.escape(name)}[:("]', error.messages)}
    choices = [blamed]
    if _CLASH.search(error.messages) and len(optional) <= _MAX_CLASHING:  # one of the files may be needed
        choices += [{name} for name in sorted(optional)]
    kept = (
        {path: text for path, text in variant.files.items() if name_of(path) not in names}
        for names in choices
    )
    return [replace(variant, files=files) for files in kept]


def _with_note_on_files(variant: Source, source: Source) -> Source:
    chosen, likeliest = (set(map(name_of, each.files)) for each in (variant, source))
    changes = {"with": sorted(chosen - likeliest), "without": sorted(likeliest - chosen)}
    said = [f"{word} {listing(names[:5])}" for word, names in changes.items() if names]
    note = f"It was built {' and '.join(said)}, as it does better that way."
    return replace(variant, notes=(*variant.notes, note)) if said else variant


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
