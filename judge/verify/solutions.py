"""Checks the model solution, and that sample submissions get their stated verdicts with a margin."""

from collections.abc import Iterator
from contextlib import suppress

from judge.errors import HostError
from judge.grading.built_solution import BuiltSolution, TestRun, limits_for
from judge.grading.calibration import HEADROOM, calibrate
from judge.languages.program import CompileError
from judge.problem.interface import Test
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.submissions import SampleSubmission
from judge.values.types import overflow_in
from judge.verdict import Verdict
from judge.verify.context import Context, failing_input, fresh_cases, run_until_failure
from judge.verify.findings import Finding, Outcome, Severity

RIGHT_MARGIN = 2  # a right solution may use at most the limit divided by this
SLOW_MARGIN = 1.5  # a slow one must use at least the limit times this
FRESH_CASES = 200
SEARCHED_CASES = 1000


def check_model(context: Context) -> Outcome:
    """Checks the model against the limits and on fresh cases. Building has checked it on every test."""
    problem = context.problem
    assert isinstance(problem, AuthoredProblem)
    if problem.model is None:
        what = "There is no model solution, so nothing shows that the limits can be met."
        return Outcome("model", [context.finding("warning", "model", what, "Name one with `model:`.")])
    where, findings = str(problem.definition.model), []
    tried = {"tests": len(context.tests)}
    limit_ms = limits_for(problem.info.limits, problem.model.language).cpu_ms
    calibration = calibrate(problem, context.sandbox)
    with context.built(problem.model) as model:
        if calibration is None:
            test, attempt = run_until_failure(model, context.tests)[-1]
            what = f"The model solution gets {attempt.verdict} on {test.name} under the problem's limits."
            return Outcome("model", [Finding("error", what, where, "Raise `limits:`, or fix it.")], tried)
        if problem.domain and problem.domain.solver:
            cases = fresh_cases(problem.domain, FRESH_CASES)
            tried[f"fresh {problem.domain.noun}s"] = len(cases)
            if input := failing_input(model, cases):
                what = "The model solution and the rules disagree on an input that no test has."
                findings.append(Finding("error", what, where, "Fix it, and add this test.", input))
    timing = f"{calibration.cpu_ms:.0f} of {limit_ms:.0f} ms"
    if calibration.cpu_ms * HEADROOM > limit_ms:
        scale = calibration.time_scale
        what = f"The model solution takes {timing}, so limits are scaled by {scale:g} on this machine."
        severity: Severity = "error" if calibration.cpu_ms > limit_ms else "warning"
        findings.append(context.finding(severity, "limits", what, "Raise `time_ms`, or make it faster."))
    return Outcome(
        "model", findings, tried | {"slowest ms": round(calibration.cpu_ms), "limit ms": round(limit_ms)}
    )


def check_sample(context: Context, sample: SampleSubmission) -> Outcome:
    return Outcome("submissions", list(_sample_findings(context, sample)), {"submissions": 1})


def _sample_findings(context: Context, sample: SampleSubmission) -> Iterator[Finding]:
    where = str(sample.path)
    if sample.stated is None:
        yield Finding(
            "error", "It states no verdict.", where, "Start it with a comment such as `expect: AC`."
        )
        return
    hint = "Fix it or its `expect:` comment."
    try:
        with context.built(sample.source) as solution:
            runs = run_until_failure(solution, context.tests)
            test, last = runs[-1]
            if last.verdict is sample.stated:
                yield from _margin_findings(solution, runs, where)
            elif last.verdict is Verdict.AC:
                yield _passes_wrongly(context, solution, sample)
            else:
                what = (
                    f"It states {sample.stated}, but gets {last.verdict} on {test.name}. {last.check.message}"
                )
                yield Finding("error", what.strip(), where, hint)
    except CompileError as error:
        if sample.stated is not Verdict.CE:
            yield Finding("error", f"It does not compile:\n{error.messages.strip()}", where, hint)
    except HostError as error:
        yield Finding("warning", f"Not run. {error.message}", where, error.hint)


def _passes_wrongly(context: Context, solution: BuiltSolution, sample: SampleSubmission) -> Finding:
    """Reports a wrong sample that passes, with an input that it fails if one is found.

    Building adds no such test for a sample in a language that other hosts may lack.
    """
    what, domain = f"It states {sample.stated}, but passes.", context.problem.domain
    cases = (
        fresh_cases(domain, SEARCHED_CASES) if domain and sample.stated in (Verdict.WA, Verdict.RE) else []
    )
    if cases and (input := failing_input(solution, cases)):
        return Finding("error", what, str(sample.path), "Add this test, which it fails.", input)
    return Finding("error", what, str(sample.path), "Add a test that it fails.")


def _margin_findings(
    solution: BuiltSolution, runs: list[tuple[Test, TestRun]], where: str
) -> Iterator[Finding]:
    test, last = runs[-1]
    if last.verdict is Verdict.AC:
        test, last = max(runs, key=lambda pair: pair[1].facts.cpu_ms)
    if what := narrow_margin(solution, test, last.verdict, last.facts.cpu_ms):
        slow = last.verdict is Verdict.TLE
        yield Finding(
            "error", what, where, "Lower `time_ms`, or add a larger test." if slow else "Raise `time_ms`."
        )


def narrow_margin(solution: BuiltSolution, test: Test, verdict: Verdict, cpu_ms: float) -> str | None:
    """Returns a sentence if a somewhat faster or slower machine would give this run another verdict."""
    limit_ms = solution.limits.cpu_ms
    if verdict is Verdict.AC and cpu_ms * RIGHT_MARGIN > limit_ms:
        with solution.cpu_lock.alone():
            cpu_ms = min(cpu_ms, *(solution.run(test.input(), solution.limits).cpu_ms for _ in range(2)))
        if cpu_ms * RIGHT_MARGIN > limit_ms:
            return f"It passes with little to spare: {cpu_ms:.0f} of {limit_ms:.0f} ms on {test.name}."
    if verdict is Verdict.TLE and cpu_ms < limit_ms * SLOW_MARGIN:
        again = solution.attempt(test.input(), test.answer(), limit_ms * SLOW_MARGIN)
        if again.verdict is not Verdict.TLE:
            return f"It is only just too slow: {again.facts.cpu_ms:.0f} of {limit_ms:.0f} ms on {test.name}."
    return None


def check_result_types(context: Context) -> Outcome:
    """Checks that every answer fits the function's type. Otherwise only Python could return it."""
    function = context.problem.function
    assert function
    types = {each.name: each.result_type for each in function.signature.callables}
    for test in context.tests:
        calls = function.calls(test.input())
        with suppress(ValueError):  # the checker may take answers that are not results
            for call, result in zip(
                calls, function.expected(test.input(), calls, test.answer()), strict=True
            ):
                if number := overflow_in(types[call.name], result):
                    what = f"The answer of {test.name} has {number}, which does not fit {types[call.name]}."
                    key = "class" if function.signature.methods else "function"
                    finding = context.finding("error", key, what, "Use a wider type, or lower the bounds.")
                    return Outcome("model", [finding])
    return Outcome("model", [])
