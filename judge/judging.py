"""One submission and one problem make one result."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from judge.errors import HostError, SpecError
from judge.grading.built_solution import Attempt, Contestant, contestant
from judge.grading.calibration import model_pace
from judge.grading.explanation import Explanation
from judge.grading.recheck import fair_attempt
from judge.grading.result import GroupResult, Pace, Result, TestResult
from judge.grading.scoring import first_failure, locked_group, score_group, total, undecided
from judge.languages.functions.driver import FunctionCompileError
from judge.languages.program import CompileError
from judge.verdict import Check, Verdict

if TYPE_CHECKING:
    from judge.grading.cpu_lock import Turns
    from judge.languages.source import Source
    from judge.problem.interface import Group, Problem, Test
    from judge.sandbox.sandbox import Sandbox

OnTest = Callable[[TestResult], None]


def judge(
    problem: Problem,
    source: Source,
    sandbox: Sandbox,
    *,
    author: str = "",
    all_tests: bool = False,
    samples_only: bool = False,
    explain: bool = True,
    growth: bool = False,
    on_test: OnTest | None = None,
    on_verdict: Callable[[Result], None] | None = None,
    turns: Turns | None = None,
) -> Result:
    """Raises only if the problem's tests cannot be built. Any later fault of host or author is a JE.

    Where an explanation follows, `on_verdict` first gets the result without it.
    """
    groups = [group for group in problem.groups() if group.public or not samples_only]
    pace = model_pace(problem, sandbox, measure=not samples_only, turns=turns)
    blank = blank_result(problem, source, groups, sandbox.isolation, "samples" if samples_only else "all")

    def run(entrant: Contestant, result: Result) -> Result:
        result, failed_test = _run_groups(entrant, groups, result, all_tests or samples_only, on_test)
        if result.score is not None and (growth or (explain and failed_test)):
            if on_verdict:
                on_verdict(result)
            return replace(result, **asdict(_explain(entrant, result.verdict, failed_test, growth)))
        return result

    return _built_and_run(problem, source, sandbox, pace, turns, replace(blank, author=author), run)


def judge_input(
    problem: Problem,
    source: Source,
    sandbox: Sandbox,
    input: bytes,
    *,
    author: str = "",
    turns: Turns | None = None,
) -> Result:
    """Runs on the user's own input; see `Result.own_input`. Raises UsageError if the input is not valid."""
    from judge.domains.routes.text import parse, render
    from judge.grading.failure import case_of

    input = input if input.endswith(b"\n") else input + b"\n"
    answer = problem.solve(input)
    if rules := problem.rules:  # it may be typed loosely, but the program was promised the exact form
        input = render(rules, parse(rules, input.decode())).encode()
    pace = model_pace(problem, sandbox, measure=False)
    blank = blank_result(problem, source, [], sandbox.isolation, "input")

    def run(entrant: Contestant, result: Result) -> Result:
        attempt = entrant.attempt(input, answer)
        result = replace(
            result,
            verdict=attempt.verdict,
            score=0,
            tests=[_test_result("input", "input", attempt)],
            own_input=case_of(entrant, input, answer, attempt),
        )
        return judge_error(result, attempt.check.message) if attempt.verdict is Verdict.JE else result

    return _built_and_run(problem, source, sandbox, pace, turns, replace(blank, author=author), run)


def blank_result(
    problem: Problem,
    source: Source,
    groups: Sequence[Group],
    isolation: str = "",
    scope: Literal["all", "samples", "input"] = "all",
) -> Result:
    return Result(
        problem=problem.info.id,
        author="",
        language=source.language,
        verdict=Verdict.JE,
        score=None,
        max_score=total(group.points for group in groups),
        isolation=isolation,
        scope=scope,
    )


def judge_error(result: Result, error: str) -> Result:
    return replace(result, verdict=Verdict.JE, score=None, error=error)


def _built_and_run(
    problem: Problem,
    source: Source,
    sandbox: Sandbox,
    pace: Pace | None,
    turns: Turns | None,
    blank: Result,
    run: Callable[[Contestant, Result], Result],
) -> Result:
    scale = pace.time_scale if pace else 1
    try:
        with contestant(problem, source, sandbox, time_scale=scale, turns=turns) as entrant:
            built = replace(
                blank,
                style="function" if entrant.function else "program",
                compiler_messages=entrant.program.messages,
                limits=entrant.limits,
                model=pace,
            )
            return run(entrant, built)
    except CompileError as error:
        style = "function" if isinstance(error, FunctionCompileError) else "program"
        return replace(blank, verdict=Verdict.CE, score=0, style=style, compiler_messages=error.messages)
    except (HostError, SpecError, OSError) as error:
        return judge_error(blank, str(error))


class _Failed(Struct, frozen=True):
    test: Test
    public: bool
    attempt: Attempt


def _run_groups(
    entrant: Contestant, groups: Sequence[Group], result: Result, all_tests: bool, on_test: OnTest | None
) -> tuple[Result, Test | None]:
    """A failing sample decides the verdict, but the scored groups are still judged for their points."""
    tests: list[TestResult] = []
    scored: list[GroupResult] = []
    failed: _Failed | None = None
    printed = b""
    error = None
    for group in groups:
        passed = {earlier.name for earlier in scored if earlier.passed == earlier.total}
        unlocked = passed.issuperset(group.requires)
        checks: list[Check] = []
        for test, attempt in _attempts(entrant, group, all_tests) if unlocked or all_tests else ():
            checks.append(attempt.check)
            tests.append(_test_result(test.name, group.name, attempt))
            if on_test:
                on_test(tests[-1])
            if not failed and attempt.verdict is not Verdict.AC:
                failed = _Failed(test, group.public, attempt)
            if not printed and group.public and entrant.function and attempt.facts.succeeded:
                printed = attempt.facts.stderr
        scored.append(score_group(group, checks) if unlocked else locked_group(group, scored))
        if unlocked and (fault := undecided(group, checks)):
            error = error or f"The checker failed on a test of the group {group.name}: {fault.message}"
    result = replace(
        result,
        verdict=first_failure(test.verdict for test in tests),
        score=None if error else total(group.score for group in scored),
        tests=tests,
        groups=scored,
        error=error,
    )
    if failed or printed:
        from judge.grading.failure import excerpt, failure_of

        failure = failure_of(entrant, failed.test, failed.public, failed.attempt) if failed else None
        result = replace(result, failure=failure, printed=excerpt(printed))
    return result, failed.test if failed else None


def _attempts(entrant: Contestant, group: Group, all_tests: bool) -> Iterator[tuple[Test, Attempt]]:
    for test in group.tests:
        attempt = fair_attempt(entrant, test)
        yield test, attempt
        if attempt.verdict is not Verdict.AC and group.scoring == "all" and not all_tests:
            return


def _test_result(name: str, group: str, attempt: Attempt) -> TestResult:
    return TestResult(name, group, attempt.verdict, round(attempt.facts.cpu_ms, 2), attempt.facts.memory_kib)


def _explain(entrant: Contestant, verdict: Verdict, failed_test: Test | None, growth: bool) -> Explanation:
    try:
        from judge.explain.explain import explain

        return explain(entrant.problem, entrant, verdict, failed_test, growth=growth)
    except Exception as error:  # whatever goes wrong here, the score stands
        return Explanation(remark=f"The judge could not explain this result ({type(error).__name__}).")
