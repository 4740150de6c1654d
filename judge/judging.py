"""The one entry point for judging: a submission and a problem make a result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from judge.errors import HostError, SpecError
from judge.grading.built_solution import BuiltSolution, TestRun, built_solution
from judge.grading.calibration import calibrate
from judge.grading.explanation import Explanation
from judge.grading.group_runs import GroupRuns
from judge.grading.result import Calibration, GroupResult, Result, TestResult
from judge.grading.scoring import first_failure, locked_group, score_group, total, undecided
from judge.grading.variants import best_variant
from judge.languages.encodings import encoding_doubt
from judge.languages.functions.driver import FunctionCompileError
from judge.languages.program import CompileError
from judge.problem.submission_rules import enforce_rules
from judge.verdict import Check, Verdict

if TYPE_CHECKING:
    from judge.grading.cpu_lock import CpuLock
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
    own_inputs: Sequence[bytes] = (),
    input: bytes | None = None,
    explain: bool = True,
    fixes: bool = False,
    growth: bool = False,
    stress: bool = False,
    on_test: OnTest | None = None,
    on_verdict: Callable[[Result], None] | None = None,
    cpu_lock: CpuLock | None = None,
    cores: int = 1,
) -> Result:
    """Judges a submission on every test, on the samples only, or on one `input` of the user's own.

    With `samples_only`, `own_inputs` run after the samples and count as they do. With several `cores`, groups
    run side by side. `on_test` gets the tests in order even so, and the first that fails gives the verdict.

    Raises only if the tests cannot be built or an input is not valid. Any later fault of the host or the
    author is a JE. Where an explanation follows, `on_verdict` first gets the result without it.
    `fixes` adds the search for a fix to the explanation. `stress` searches for a failing input even after AC.
    """
    if input is not None:
        return _judge_input(problem, source, sandbox, input, author, cpu_lock)
    groups = [group for group in problem.groups() if group.public or not samples_only]
    if samples_only and own_inputs:
        from judge.grading.own_cases import own_group

        groups.append(own_group(problem, own_inputs))
    calibration = calibrate(problem, sandbox, measure=not samples_only, cpu_lock=cpu_lock)
    blank = blank_result(problem, source, groups, sandbox.isolation, "samples" if samples_only else "all")

    def run(solution: BuiltSolution, result: Result) -> Result:
        with GroupRuns(solution, groups, all_tests or samples_only, cores) as runs:
            result, failed_test = _run_groups(solution, runs, result, on_test)
        if result.score is not None and (growth or stress or (explain and failed_test)):
            if on_verdict:
                on_verdict(result)
            return replace(
                result,
                **asdict(_explain(solution, result.verdict, failed_test, growth, explain and fixes, stress)),
            )
        return result

    return _built_and_run(problem, source, sandbox, calibration, cpu_lock, replace(blank, author=author), run)


def prepared(
    problem: Problem,
    source: Source,
    sandbox: Sandbox,
    calibration: Calibration | None,
    cpu_lock: CpuLock | None = None,
    samples_only: bool = False,
) -> AbstractContextManager[BuiltSolution]:
    """Builds a submission exactly as `judge` does, for a caller that chooses its runs and their limits."""
    enforce_rules(problem.info, source)
    scale = calibration.time_scale if calibration else 1
    source = best_variant(problem, source, sandbox, scale, cpu_lock, samples_only)
    return built_solution(problem, source, sandbox, time_scale=scale, cpu_lock=cpu_lock)


def _judge_input(
    problem: Problem, source: Source, sandbox: Sandbox, input: bytes, author: str, cpu_lock: CpuLock | None
) -> Result:
    from judge.grading.failure import case_of
    from judge.grading.own_cases import own_test

    test = own_test(problem, input)
    input, answer = test.input(), test.answer()
    calibration = calibrate(problem, sandbox, measure=False)
    blank = blank_result(problem, source, [], sandbox.isolation, "input")

    def run(solution: BuiltSolution, result: Result) -> Result:
        attempt = solution.attempt(input, answer)
        result = replace(
            result,
            verdict=attempt.verdict,
            score=0,
            tests=[_test_result("input", "input", attempt)],
            own_input=case_of(solution, input, answer, attempt),
        )
        return judge_error(result, attempt.check.message) if attempt.verdict is Verdict.JE else result

    return _built_and_run(problem, source, sandbox, calibration, cpu_lock, replace(blank, author=author), run)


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
        notes=list(source.notes),
        isolation=isolation,
        scope=scope,
    )


def judge_error(result: Result, error: str) -> Result:
    return replace(result, verdict=Verdict.JE, score=None, error=error)


def _built_and_run(
    problem: Problem,
    source: Source,
    sandbox: Sandbox,
    calibration: Calibration | None,
    cpu_lock: CpuLock | None,
    blank: Result,
    run: Callable[[BuiltSolution, Result], Result],
) -> Result:
    is_class = bool(problem.function and problem.function.signature.methods)
    try:
        with prepared(problem, source, sandbox, calibration, cpu_lock, blank.scope == "samples") as solution:
            built = replace(
                blank,
                style=solution.task.style,
                notes=list(solution.source.notes),
                compiler_messages=solution.program.messages,
                limits=solution.limits,
                model=calibration,
            )
            result = run(solution, built)
    except CompileError as error:
        style = "function" if isinstance(error, FunctionCompileError) else "program"
        result = replace(blank, verdict=Verdict.CE, score=0, style=style, compiler_messages=error.messages)
    except (HostError, SpecError, OSError) as error:
        return judge_error(blank, str(error))
    if result.verdict is not Verdict.AC and (doubt := encoding_doubt(source)):
        result = replace(result, notes=[*result.notes, doubt])
    return replace(result, is_class=is_class and result.style == "function")


class _Failed(Struct, frozen=True):
    test: Test
    public: bool
    attempt: TestRun


class _Log:
    """What is kept of the runs so far."""

    def __init__(self, solution: BuiltSolution, on_test: OnTest | None, keeps_cases: bool) -> None:
        self._solution, self._on_test, self._keeps_cases = solution, on_test, keeps_cases
        self.tests: list[TestResult] = []
        self.failed: _Failed | None = None  # the first failure
        self._public: list[tuple[Test, TestRun]] = []
        self._printed = b""  # what a function printed on a sample

    def record(self, group: Group, test: Test, attempt: TestRun) -> Check:
        self.tests.append(_test_result(test.name, group.name, attempt))
        if self._on_test:
            self._on_test(self.tests[-1])
        if not self.failed and attempt.verdict is not Verdict.AC:
            self.failed = _Failed(test, group.public, attempt)
        if self._keeps_cases:
            self._public.append((test, attempt))
        is_function = self._solution.task.style == "function"
        if not self._printed and group.public and is_function and attempt.facts.succeeded:
            self._printed = attempt.facts.stderr
        return attempt.check

    def added_to(self, result: Result) -> Result:
        result = replace(result, verdict=first_failure(test.verdict for test in self.tests), tests=self.tests)
        if not ((failed := self.failed) or self._printed or self._public):
            return result
        from judge.grading.failure import excerpt, failure_of, named_cases

        failure = failure_of(self._solution, failed.test, failed.public, failed.attempt) if failed else None
        cases = named_cases(self._solution, self._public)
        return replace(result, failure=failure, printed=excerpt(self._printed), cases=cases)


def _run_groups(
    solution: BuiltSolution, runs: GroupRuns, result: Result, on_test: OnTest | None
) -> tuple[Result, Test | None]:
    """Returns the result and the first failed test. After a failed sample, the groups are still scored."""
    log = _Log(solution, on_test, keeps_cases=result.scope == "samples")
    scored: list[GroupResult] = []
    error = None
    for group in runs.groups:
        passed = {earlier.name for earlier in scored if earlier.passed == earlier.total}
        unlocked = passed.issuperset(group.requires)
        attempts = runs.of(group) if unlocked or runs.all_tests else ()
        checks = [log.record(group, test, attempt) for test, attempt in attempts]
        scored.append(score_group(group, checks) if unlocked else locked_group(group, scored))
        if unlocked and not error and (fault := undecided(group, checks)):
            error = f"The checker failed on a test of the group {group.name}: {fault.message}"
    score = None if error else total(group.score for group in scored)
    result = replace(log.added_to(result), score=score, groups=scored, error=error)
    return result, log.failed.test if log.failed else None


def _test_result(name: str, group: str, attempt: TestRun) -> TestResult:
    return TestResult(name, group, attempt.verdict, round(attempt.facts.cpu_ms, 2), attempt.facts.memory_kib)


def _explain(
    solution: BuiltSolution,
    verdict: Verdict,
    failed_test: Test | None,
    growth: bool,
    fixes: bool,
    stress: bool,
) -> Explanation:
    try:
        from judge.explain.explain import explain

        with solution.problem.kept_running():
            return explain(
                solution.problem, solution, verdict, failed_test, growth=growth, fixes=fixes, stress=stress
            )
    except Exception as error:  # whatever goes wrong here, the score stands
        return Explanation(remark=f"The judge could not explain this result ({type(error).__name__}).")
