"""Checks that each submission of a package gets the verdict that its folder and submissions.yaml require."""

from collections.abc import Iterator

from judge.grading.result import Result, TestResult
from judge.judging import judge
from judge.languages.source import Source
from judge.problem.icpc.package import PackageProblem
from judge.problem.icpc.submissions import ANY, Demand, Example, matches
from judge.verdict import Verdict
from judge.verify.context import Context
from judge.verify.findings import Finding, Outcome
from judge.verify.solutions import narrow_margin

# The format has four verdicts. Contest systems differ on which of them too much output gets.
_CODES = {
    Verdict.RE: {"RTE"},
    Verdict.MLE: {"RTE"},
    Verdict.OLE: {"WA", "TLE", "RTE"},
}


def check_example(context: Context, example: Example) -> Outcome:
    package = context.problem
    assert isinstance(package, PackageProblem)
    where = str(package.path / "submissions" / example.name)
    if not isinstance(example.source, Source):
        return Outcome("submissions", [Finding("note", f"Not run: it {example.source.reason}.", where)])
    if not example.demands:
        return Outcome("submissions", [Finding("note", "Not run: its folder demands nothing.", where)])
    return Outcome(
        "submissions", list(_findings(context, example, example.source, where)), {"submissions": 1}
    )


def _findings(context: Context, example: Example, source: Source, where: str) -> Iterator[Finding]:
    def judged(all_tests: bool) -> Result:
        return judge(
            package, source, context.sandbox, all_tests=all_tests, explain=False, cpu_lock=context.cpu_lock
        )

    def unmet(result: Result) -> list[str]:
        faults = [fault for tests, demand in example.demands for fault in _unmet(result, tests, demand)]
        if example.folder == "partially_accepted" and result.score == result.max_score:
            faults.append("It earns the full score.")
        return faults

    package = context.problem
    assert isinstance(package, PackageProblem)
    hint = "Move it to the folder of its verdict, or fix it or the tests."
    result = judged(all_tests=not package.legacy)
    if result.error and not result.tests:
        yield Finding("warning", f"Not run. {result.error}", where)
    elif result.error or result.verdict is Verdict.CE:
        yield Finding(
            "error", result.error or f"It does not compile:\n{result.compiler_messages.strip()}", where
        )
    elif not (faults := unmet(result)):
        yield from _message_and_margin_findings(context, example, source, result, where)
    elif package.legacy and not unmet(judged(all_tests=True)):
        yield Finding("warning", f"A contest gives it {result.verdict}, its first failure.", where, hint)
    else:
        yield Finding("error", " ".join(faults), where, hint)


def _codes(test: TestResult) -> set[str]:
    return _CODES.get(test.verdict, {test.verdict.value})


def _unmet(result: Result, pattern: str, demand: Demand) -> Iterator[str]:
    tests = [test for test in result.tests if matches(pattern, test.name)]
    if forbidden := next((test for test in tests if _codes(test).isdisjoint(demand.permitted)), None):
        permitted = " or ".join(demand.permitted)
        yield f"It gets {forbidden.verdict} on {forbidden.name}, where only {permitted} is permitted."
    elif demand.required != ANY and all(_codes(test).isdisjoint(demand.required) for test in tests):
        among = "" if pattern == "*" else f" of {pattern}"
        yield f"No test{among} gives it {' or '.join(demand.required)}. Its verdict is {result.verdict}."
    if demand.score is not None:
        least, most = demand.score if isinstance(demand.score, tuple) else (demand.score, demand.score)
        score = sum(group.score for group in result.groups if matches(pattern, group.name))
        if not least - 0.005 <= score <= most + 0.005:
            yield f"It scores {score:g}, not {least:g}{f' to {most:g}' * (most != least)}."


def _message_and_margin_findings(
    context: Context, example: Example, source: Source, result: Result, where: str
) -> Iterator[Finding]:
    """Checks the validator's messages, which a result does not keep, and the margin to the time limit."""
    tests = {test.name: test for test in context.tests}
    with context.built(source) as solution:
        for pattern, demand in (pair for pair in example.demands if pair[1].message):
            runs = (
                (t, solution.run(t.input(), solution.limits))
                for t in tests.values()
                if matches(pattern, t.name)
            )
            said = (
                solution.assess(t.input(), t.answer(), facts, solution.limits, t).check for t, facts in runs
            )
            if not any(demand.message in check.message for check in said):
                yield Finding("error", f"The validator never says {demand.message!r} of it.", where)
        slowest = max(result.tests, key=lambda test: test.cpu_ms)
        timed = example.always_accepted or any(demand.required == ("TLE",) for _, demand in example.demands)
        if timed and (what := narrow_margin(solution, tests[slowest.name], slowest.verdict, slowest.cpu_ms)):
            yield Finding("warning", what, where, "Set a time limit that is further from this time.")


def check_accepted_exists(context: Context) -> Outcome:
    what = "The package has no accepted submission that the judge can run."
    missing = context.finding("warning", "", what, "Add one to submissions/accepted/.")
    limit = {"limit ms": context.problem.info.limits.time_ms}
    return Outcome("submissions", [] if context.problem.model else [missing], limit)
