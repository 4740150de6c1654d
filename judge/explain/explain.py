"""From a verdict to its explanation. Only fresh mazes and public samples are run, never a hidden test."""

import re
from functools import partial

from msgspec.structs import replace

from judge.domains.routes.mistakes.catalog import KNOWN
from judge.domains.routes.mistakes.sample_mazes import fewest_cells, has_specimens, large_specimens
from judge.domains.routes.mistakes.witnesses import probes
from judge.domains.routes.picture import picture_of
from judge.domains.routes.rules import Rules
from judge.explain.budgeted_runs import BudgetedRuns, Trial
from judge.explain.crash import describe_crash, ran_out_of_depth
from judge.explain.diagnose import diagnose, fits_throughout, never_arrives
from judge.explain.format_errors import Case, find_slip, quoted
from judge.explain.search import (
    MAX_SAMPLES,
    MAX_SHOWN_CELLS,
    hunt,
    hunt_tiny,
    is_flaky,
    smallest_failure,
)
from judge.grading.built_solution import BuiltSolution, TestRun
from judge.grading.explanation import Counterexample, Diagnosis, Explanation
from judge.grading.failure import excerpt, summary
from judge.problem.interface import Problem, Test
from judge.verdict import Verdict

_DEEP_CELLS = 100  # recursion that is too deep for a smaller maze has no end at all
_SHOWN_BYTES = 8000
_NEVER_ARRIVES = (
    "Other faults look the same from outside: a search that never leaves the start, a symbol that is"
    " compared with a number, or a recursive call whose result is dropped."
)
_CHATTERS = "It prints more than its answer. Debug output counts towards the limit, on standard error too."
_FLAKY = (
    "It answers differently from run to run on the same input."
    " Look for uninitialised memory, an index out of range, randomness, or the order of a hash table."
)


def explain(
    problem: Problem,
    solution: BuiltSolution,
    verdict: Verdict,
    failed_test: Test | None,
    *,
    growth: bool = False,
) -> Explanation:
    """`growth` asks for the ladder of times whatever the verdict, and gives it more time."""
    rules = problem.rules
    if rules is None or not has_specimens(rules):
        return _from_samples(solution) if verdict in (Verdict.WA, Verdict.RE) else Explanation()
    too_costly = verdict in (Verdict.TLE, Verdict.MLE)
    runs = BudgetedRuns(solution, rules)
    if failed_test is None:
        explanation = Explanation()
    elif too_costly or verdict is Verdict.OLE:
        explanation = _from_tiny_mazes(runs, verdict)
    else:
        explanation = _from_fresh_mazes(runs, verdict, failed_test)
    if (growth or too_costly) and not runs.stuck:
        explanation = _with_growth(explanation, solution, rules, verdict, growth)
    untroubled = explanation.growth and not explanation.growth.submitted[-1].timed_out
    if failed_test and verdict is Verdict.TLE and untroubled and not explanation.counterexample:
        remark = f"The plotted mazes gave it no trouble. It was too slow on {_named(failed_test)}."
        return replace(explanation, remark=remark)
    return explanation


def _named(test: Test) -> str:
    return f"test {test.name} ({test.about})" if test.about else f"test {test.name}"


def _with_growth(
    explanation: Explanation, solution: BuiltSolution, rules: Rules, verdict: Verdict, asked: bool
) -> Explanation:
    from judge.explain.growth import THOROUGH, THRIFTY, measure, wasteful_search

    if not (measured := measure(solution, rules, THOROUGH if asked else THRIFTY)):
        return explanation
    growth, rungs = measured
    if verdict in (Verdict.TLE, Verdict.MLE) and (mistake := wasteful_search(solution, rules, growth, rungs)):
        return replace(explanation, growth=growth, diagnosis=mistake.diagnosis, mistake=mistake.id)
    return replace(explanation, growth=growth) if asked or verdict is Verdict.TLE else explanation


def _from_tiny_mazes(runs: BudgetedRuns, verdict: Verdict) -> Explanation:
    if hunt_tiny(runs):
        return _from_failures(runs, verdict)
    chatters = verdict is Verdict.OLE and any(trial.attempt.facts.stderr for trial in runs.done.values())
    return Explanation(remark=_CHATTERS if chatters else None)


def _from_fresh_mazes(runs: BudgetedRuns, verdict: Verdict, failed_test: Test) -> Explanation:
    if failure := hunt(runs):
        too_deep = failure.maze.area > _DEEP_CELLS and ran_out_of_depth(failure.attempt.facts)
        return _of_large_failure(runs, failure) if too_deep else _from_failures(runs, verdict)
    if runs.out_of_time or runs.stuck:
        return Explanation(
            remark="It runs too slowly for a full search, and no small failing maze was found."
        )
    return Explanation(
        remark=f"It is right on all {len(runs.done)} other mazes that were tried, so its fault"
        f" needs a rare or a large maze, such as that of {_named(failed_test)}."
    )


def _from_failures(runs: BudgetedRuns, verdict: Verdict) -> Explanation:
    most_shown = max(MAX_SHOWN_CELLS, fewest_cells(runs.rules))
    small = min(trial.maze.area for trial in runs.failures) <= most_shown
    mistake = diagnose(runs, most_shown) if small and not runs.stuck else None
    misshapen = any(map(_is_misshapen, runs.failures))
    for maze in probes(runs.rules, runs.budget.probes):
        if misshapen or _constant_output(runs):  # either must hold throughout to be worth saying
            runs.run(maze)
    failure = smallest_failure(runs, verdict, mistake)
    if failure.maze.area > most_shown:
        return _of_large_failure(runs, failure)
    if mistake and not fits_throughout(mistake, runs):
        mistake = None
    slip = None if mistake else _slip(runs)

    crash = _crash(runs, failure)
    message = (mistake and crash) or failure.attempt.check.message or _ending(runs, failure)
    picture = picture_of(runs.rules, failure.maze, failure.output)
    shown = _counterexample(failure.input, failure.answer, failure.attempt, message)
    explanation = Explanation(replace(shown, picture=picture))
    if is_flaky(runs, failure, 1 if mistake or slip else runs.budget.repeats):
        return replace(explanation, diagnosis=crash, remark=_FLAKY)

    if mistake:
        remark = _NEVER_ARRIVES if never_arrives(runs) else None
        return replace(explanation, diagnosis=mistake.diagnosis, mistake=mistake.id, remark=remark)
    if slip:
        return replace(explanation, diagnosis=slip.sentence, mistake=slip.id)
    constant = _constant_output(runs) if len(runs.done) > 1 else None
    remark = f"It printed {quoted(constant)} on every maze that was tried." if constant else None
    return replace(explanation, diagnosis=crash, remark=remark)


def _of_large_failure(runs: BudgetedRuns, failure: Trial) -> Explanation:
    first = runs.failures[0].maze
    about = next((about for about, maze in large_specimens(runs.rules) if maze == first), "")
    about = about or f"{first.height}×{first.width}"
    remark = f"It is right on every small maze that was tried, but fails on a larger one ({about})."
    crash = _crash(runs, failure)
    if crash and ran_out_of_depth(failure.attempt.facts):
        mistake = KNOWN["deep-recursion"]
        return Explanation(diagnosis=mistake.diagnosis, mistake=mistake.id, remark=f"{remark} {crash}")
    if failure.verdict is Verdict.WA:
        remark += " Look for an array that is too small, or a number that overflows."
    return Explanation(diagnosis=crash, remark=remark)


def _crash(runs: BudgetedRuns, trial: Trial) -> str | None:
    if trial.verdict is not Verdict.RE:
        return None
    return describe_crash(runs.solution, trial.input.encode(), trial.attempt.facts)


def _ending(runs: BudgetedRuns, trial: Trial) -> str:
    if trial.verdict is Verdict.TLE:
        return "Even on this tiny maze it went on and on, until its time ran out."
    if trial.verdict is Verdict.OLE:
        return "Even on this maze it printed on and on, and was stopped early."
    return summary(trial.verdict, trial.attempt.facts, runs.solution.limits)


def _counterexample(input: str, answer: str, attempt: TestRun, message: str) -> Counterexample:
    output, stderr = excerpt(attempt.output, _SHOWN_BYTES), excerpt(attempt.facts.stderr)
    return Counterexample(input, answer, output, attempt.verdict, message, stderr)


def _is_misshapen(trial: Trial) -> bool:
    """Whether its output is anything but the answer with other numbers in it."""
    shapes = {re.sub(r"-?\d+", "0", " ".join(text.split())) for text in (trial.answer, trial.output or "")}
    return trial.verdict is Verdict.WA and len(shapes) > 1


def _constant_output(runs: BudgetedRuns) -> str | None:
    outputs = {" ".join((trial.output or "").split()) for trial in runs.done.values()}
    return outputs.pop() if len(outputs) == 1 else None


def _case(problem: Problem, input: str, answer: str, attempt: TestRun) -> Case:
    def accepts(output: str) -> bool:
        return problem.check(input.encode(), answer.encode(), output.encode()).verdict is Verdict.AC

    return Case(answer, attempt.output.decode(errors="replace"), attempt.verdict is Verdict.AC, accepts)


def _slip(runs: BudgetedRuns) -> Diagnosis | None:
    if runs.solution.function or any(trial.verdict is not Verdict.WA for trial in runs.failures):
        return None
    case = partial(_case, runs.solution.problem)
    return find_slip([case(trial.input, trial.answer, trial.attempt) for trial in runs.done.values()])


def _from_samples(solution: BuiltSolution) -> Explanation:
    """Where no small input can be made, the public samples may still show a slip or a crash."""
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
            return Explanation(remark=_FLAKY)
        cases.append(_case(problem, input.decode(errors="replace"), answer.decode(errors="replace"), attempt))
    slip = None if solution.function else find_slip(cases)
    return Explanation(diagnosis=slip.sentence, mistake=slip.id) if slip else Explanation()
