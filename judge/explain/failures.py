"""Explains a failure from small runs: the counterexample, and the crash, format error or known mistake."""

import re
from functools import partial

from judge.domains.known_mistakes import KnownMistake
from judge.explain.budgeted_runs import BudgetedRuns
from judge.explain.crash import describe_crash, ran_out_of_depth
from judge.explain.diagnose import Diagnoser
from judge.explain.format_errors import Case, find_format_error, quoted
from judge.explain.runs import Trial
from judge.explain.search import (
    MAX_SAMPLES,
    MAX_SHOWN_SIZE,
    find_failure,
    is_flaky,
    smallest_failure,
)
from judge.grading.built_solution import BuiltSolution, TestRun
from judge.grading.explanation import Counterexample, Diagnosis, Explanation
from judge.grading.failure import call_form, excerpt, summary
from judge.problem.interface import Problem, Test
from judge.verdict import Verdict

_ENOUGH_RUNS = 8  # to say that something happens on every input
_DEEP_SIZE = 100  # recursion that is too deep for a smaller case has no end at all
_SHOWN_BYTES = 8000
_DEBUG_OUTPUT = (
    "It prints more than its answer. Debug output counts towards the limit, on standard error too."
)
FLAKY = (
    "It answers differently from run to run on the same input."
    " Look for uninitialised memory, an index out of range, randomness, or the order of a hash table."
)


def from_small_cases(runs: BudgetedRuns, verdict: Verdict, failed_test: Test) -> Explanation:
    if verdict in (Verdict.TLE, Verdict.MLE, Verdict.OLE):
        return _from_tiny_cases(runs, verdict)
    if failure := find_failure(runs):
        too_deep = failure.size > _DEEP_SIZE and ran_out_of_depth(failure.attempt.facts)
        return _of_large_failure(runs, failure) if too_deep else from_failures(runs, verdict)
    noun = runs.domain.noun
    if runs.out_of_time or runs.stuck:
        remark = f"It is right on the {len(runs.done)} other {noun}s that were tried."
        return Explanation(remark=remark if runs.done else None)
    return Explanation(
        remark=f"It is right on all {len(runs.done)} other {noun}s that were tried, so its fault"
        f" needs a rare or a large {noun}, such as that of {name_of(failed_test)}."
    )


def _from_tiny_cases(runs: BudgetedRuns, verdict: Verdict) -> Explanation:
    if runs.first_failure(runs.domain.tiny_cases()):
        return from_failures(runs, verdict)
    prints_debug = verdict is Verdict.OLE and any(trial.attempt.facts.stderr for trial in runs.done.values())
    return Explanation(remark=_DEBUG_OUTPUT if prints_debug else None)


def from_failures(runs: BudgetedRuns, verdict: Verdict) -> Explanation:
    max_shown = max(MAX_SHOWN_SIZE, runs.domain.min_size)
    small = min(trial.size for trial in runs.failures) <= max_shown
    known = runs.domain.mistakes
    diagnoser = Diagnoser(runs, known) if known and small and not runs.stuck else None
    mistake = diagnoser.diagnose(max_shown) if diagnoser else None
    _probe_output_faults(runs)
    if explanation := _of_any_input(runs):
        return explanation
    failure = smallest_failure(runs, verdict, mistake)
    if failure.size > max_shown:
        return _of_large_failure(runs, failure)
    if diagnoser and mistake and diagnoser.fits_throughout(mistake):
        return _with_mistake(runs, failure, mistake)
    return _without_mistake(runs, failure)


def _probe_output_faults(runs: BudgetedRuns) -> None:
    """Runs more cases after a constant or malformed output. Either is reported only if it always holds."""
    wrong_form = any(map(_has_wrong_form, runs.failures))
    for case in runs.domain.probes(runs.budget.probes):
        if wrong_form or _constant_output(runs) or _always_fails_alike(runs):
            runs.run(case)


def _of_any_input(runs: BudgetedRuns) -> Explanation | None:
    """Explains a failure that is the same on every input. It needs no counterexample."""
    if len(runs.done) < _ENOUGH_RUNS or not _always_fails_alike(runs):
        return None
    first, every = runs.failures[0], f"every {runs.domain.noun} that was tried"
    if crash := _crash(runs, first):
        return Explanation(diagnosis=crash, remark=f"It crashes in this way on {every}.")
    if format_error := _format_error(runs):
        return Explanation(diagnosis=format_error.sentence, mistake=format_error.id)
    if first.attempt.check.message and not first.output:
        return Explanation(diagnosis=first.attempt.check.message, remark=f"This happens on {every}.")
    return Explanation(remark=constant_remark(runs))


def _always_fails_alike(runs: BudgetedRuns) -> bool:
    endings = {
        (trial.verdict, trial.output, trial.attempt.facts.stderr if trial.output is None else b"")
        for trial in runs.done.values()
    }
    return len(endings) == 1 and endings.pop()[0] in (Verdict.WA, Verdict.RE)


def _with_mistake(runs: BudgetedRuns, failure: Trial, mistake: KnownMistake) -> Explanation:
    crash = _crash(runs, failure)
    shown = _counterexample(runs, failure, crash)
    if is_flaky(runs, failure, 1):
        return Explanation(shown, diagnosis=crash, remark=FLAKY)
    return Explanation(shown, diagnosis=mistake.diagnosis, mistake=mistake.id)


def _without_mistake(runs: BudgetedRuns, failure: Trial) -> Explanation:
    format_error, crash = _format_error(runs), _crash(runs, failure)
    shown = _counterexample(runs, failure)
    if is_flaky(runs, failure, 1 if format_error else runs.budget.repeats):
        return Explanation(shown, diagnosis=crash, remark=FLAKY)
    if format_error:
        return Explanation(shown, diagnosis=format_error.sentence, mistake=format_error.id)
    return Explanation(shown, diagnosis=crash, remark=constant_remark(runs))


def constant_remark(runs: BudgetedRuns) -> str | None:
    constant = _constant_output(runs) if len(runs.done) > 1 else None
    return f"It printed {quoted(constant)} on every {runs.domain.noun} that was tried." if constant else None


def _of_large_failure(runs: BudgetedRuns, failure: Trial) -> Explanation:
    domain, first = runs.domain, runs.failures[0]
    about = next((about for about, case in domain.large_cases() if case == first.case), "")
    about = about or domain.about(first.case) or f"{first.size:,} {domain.unit}"
    remark = f"It is right on every small {domain.noun} that was tried, but fails on a larger one ({about})."
    crash = _crash(runs, failure)
    if crash and domain.mistakes and ran_out_of_depth(failure.attempt.facts):
        mistake = domain.mistakes.deep_recursion
        return Explanation(diagnosis=mistake.diagnosis, mistake=mistake.id, remark=f"{remark} {crash}")
    return Explanation(diagnosis=crash, remark=remark)


def _crash(runs: BudgetedRuns, trial: Trial) -> str | None:
    if trial.verdict is not Verdict.RE:
        return None
    return describe_crash(runs.solution, trial.input.encode(), trial.attempt.facts)


def _ending(runs: BudgetedRuns, trial: Trial) -> str:
    if trial.verdict is Verdict.TLE:
        return f"Even on this tiny {runs.domain.noun} it ran until its time was up."
    if trial.verdict is Verdict.OLE:
        return f"Even on this {runs.domain.noun} it printed far too much, and was stopped."
    return summary(trial.verdict, trial.attempt.facts, runs.solution.limits)


def _counterexample(runs: BudgetedRuns, trial: Trial, message: str | None = None) -> Counterexample:
    attempt = trial.attempt
    return Counterexample(
        input=trial.input,
        expected=trial.answer,
        got=excerpt(attempt.output, _SHOWN_BYTES),
        verdict=trial.verdict,
        message=message or attempt.check.message or _ending(runs, trial),
        stderr=excerpt(attempt.facts.stderr),
        picture=runs.domain.picture(trial.case, trial.answer, trial.output),
        call=call_form(runs.solution, trial.input.encode(), trial.answer.encode(), attempt, _SHOWN_BYTES),
    )


def _has_wrong_form(trial: Trial) -> bool:
    """Says whether its output differs from the answer in more than its numbers."""
    shapes = {re.sub(r"-?\d+", "0", " ".join(text.split())) for text in (trial.answer, trial.output or "")}
    return trial.verdict is Verdict.WA and len(shapes) > 1


def _constant_output(runs: BudgetedRuns) -> str | None:
    outputs = {" ".join((trial.output or "").split()) for trial in runs.done.values()}
    return outputs.pop() if len(outputs) == 1 else None


def _case(problem: Problem, input: str, answer: str, attempt: TestRun) -> Case:
    def accepts(output: str) -> bool:
        return problem.check(input.encode(), answer.encode(), output.encode()).verdict is Verdict.AC

    return Case(answer, attempt.output.decode(errors="replace"), attempt.verdict is Verdict.AC, accepts)


def _format_error(runs: BudgetedRuns) -> Diagnosis | None:
    if runs.solution.task.style == "function" or any(
        trial.verdict is not Verdict.WA for trial in runs.failures
    ):
        return None
    case = partial(_case, runs.solution.problem)
    return find_format_error([case(trial.input, trial.answer, trial.attempt) for trial in runs.done.values()])


def from_samples(solution: BuiltSolution) -> Explanation:
    """Looks for a format error or a crash on the samples, where no small input can be made."""
    problem = solution.problem
    tests = [test for group in problem.groups() if group.public for test in group.tests][:MAX_SAMPLES]
    cases = []
    for test in tests:
        input, answer = test.input(), test.answer()
        facts = solution.run(input, solution.limits)
        attempt = solution.assess(input, answer, facts, solution.limits, test)
        if attempt.verdict is Verdict.RE:
            return Explanation(diagnosis=describe_crash(solution, input, facts))
        if attempt.verdict not in (Verdict.AC, Verdict.WA):
            return Explanation()
        if attempt.verdict is Verdict.WA and solution.run(input, solution.limits).stdout != facts.stdout:
            return Explanation(remark=FLAKY)
        cases.append(_case(problem, input.decode(errors="replace"), answer.decode(errors="replace"), attempt))
    format_error = None if solution.task.style == "function" else find_format_error(cases)
    return (
        Explanation(diagnosis=format_error.sentence, mistake=format_error.id)
        if format_error
        else Explanation()
    )


def name_of(test: Test) -> str:
    return f"test {test.name} ({test.about})" if test.about else f"test {test.name}"
