"""From a verdict to its explanation. Only fresh mazes and public samples are run, never a hidden test."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from msgspec.structs import replace

from judge.grading.contestant import Attempt, Contestant
from judge.grading.explain.crash import describe_crash, ran_out_of_depth
from judge.grading.explain.diagnose import diagnose, never_arrives
from judge.grading.explain.slips import Case, find_slip
from judge.grading.explain.trials import TINY_CELLS, Trial, Trials
from judge.grading.explanation import Counterexample, Diagnosis, Explanation
from judge.grading.failure import excerpt, summary
from judge.grid.maze import Maze
from judge.grid.mistakes.behaviour import Mistake
from judge.grid.mistakes.catalog import KNOWN
from judge.grid.mistakes.specimens import (
    fewest_cells,
    has_specimens,
    large_specimens,
    nearest_size,
    room,
    small_specimens,
)
from judge.grid.mistakes.witnesses import covering, probes, smallest_witness, spread
from judge.grid.picture import picture_of
from judge.grid.rules import Rules
from judge.grid.shrink import shrink, weight
from judge.grid.text import parse
from judge.problem.model import Problem, Test
from judge.verdict import Verdict

_MOST_SHOWN_CELLS = 400  # a larger maze teaches no more than its size does
_SMALL_CELLS = 16
_MOST_SAMPLES = 8
_SHOWN_BYTES = 8000
_FLAKY = (
    "It answers differently from run to run on the same input."
    " Look for uninitialised memory, an index out of range, randomness, or the order of a hash table."
)


def explain(
    problem: Problem,
    contestant: Contestant,
    verdict: Verdict,
    failed_test: Test | None,
    *,
    growth: bool = False,
) -> Explanation:
    """`growth` asks for the ladder of times whatever the verdict, and gives it more time."""
    rules = problem.rules
    if rules is None or not has_specimens(rules):
        return _from_samples(contestant) if verdict in (Verdict.WA, Verdict.RE) else Explanation()
    too_costly = verdict in (Verdict.TLE, Verdict.MLE)
    trials = Trials(contestant, rules, may_hang=too_costly)
    if failed_test is None:
        explanation = Explanation()
    elif too_costly:
        _run_all(trials, _tiny_mazes(rules))
        explanation = _from_failures(trials, verdict) if trials.failures else Explanation()
    else:
        explanation = _from_fresh_mazes(trials, verdict, failed_test)
    if (growth or too_costly) and not trials.stuck:
        return _with_growth(explanation, contestant, rules, verdict, growth)
    return explanation


def _with_growth(
    explanation: Explanation, contestant: Contestant, rules: Rules, verdict: Verdict, asked: bool
) -> Explanation:
    from judge.grading.explain.growth import THOROUGH, THRIFTY, measure, wasteful_search

    if not (measured := measure(contestant, rules, THOROUGH if asked else THRIFTY)):
        return explanation
    growth, rungs = measured
    if verdict in (Verdict.TLE, Verdict.MLE) and (
        mistake := wasteful_search(contestant, rules, growth, rungs)
    ):
        return replace(explanation, growth=growth, diagnosis=mistake.diagnosis, mistake=mistake.id)
    return replace(explanation, growth=growth) if asked or verdict is Verdict.TLE else explanation


def _tiny_mazes(rules: Rules) -> list[Maze]:
    """Enough to catch an endless loop, as in a search that marks nothing and cannot arrive."""
    tiny = [maze for maze in small_specimens(rules) if maze.area <= TINY_CELLS]
    sealed = room(rules, nearest_size(rules, (3, 3)))
    return [*spread(tiny, 4), sealed] if tiny and sealed else spread(tiny, 5)


def _run_all(trials: Trials, mazes: Iterable[Maze]) -> None:
    for maze in mazes:
        trials.run(maze)


def _run_until_failure(trials: Trials, mazes: Iterable[Maze]) -> Trial | None:
    return next((trial for maze in mazes if (trial := trials.run(maze)) and not trial.right), None)


def _from_fresh_mazes(trials: Trials, verdict: Verdict, failed_test: Test) -> Explanation:
    rules, budget = trials.rules, trials.budget
    _run_all(trials, probes(rules, budget.probes))
    if not trials.failures:
        samples = [
            parse(rules, sample.input) for sample in trials.contestant.problem.samples()[:_MOST_SAMPLES]
        ]
        _run_until_failure(trials, [*samples, *covering(rules), *spread(small_specimens(rules), budget.hunt)])
    if not trials.failures:
        _run_until_failure(trials, (maze for _, maze in large_specimens(rules)))
    if trials.failures:
        return _from_failures(trials, verdict)
    about = f" ({failed_test.about})" if failed_test.about else ""
    return Explanation(
        remark=f"It is right on all {len(trials.done)} other mazes that were tried, so its fault"
        f" needs a rare or a large maze, such as that of test {failed_test.name}{about}."
    )


def _from_failures(trials: Trials, verdict: Verdict) -> Explanation:
    most_shown = max(_MOST_SHOWN_CELLS, fewest_cells(trials.rules))
    small = min(trial.maze.area for trial in trials.failures) <= most_shown
    mistake = diagnose(trials, most_shown) if small and not trials.stuck else None
    slip = None if mistake else _slip(trials)
    failure = _smallest_failure(trials, verdict, mistake)
    if failure.maze.area > most_shown:
        return _of_large_failure(trials, failure)

    crash = _crash(trials, failure)
    message = (mistake and crash) or failure.attempt.check.message or _ending(trials, failure)
    picture = picture_of(trials.rules, failure.maze, failure.output)
    shown = _counterexample(failure.input, failure.answer, failure.attempt, message)
    explanation = Explanation(replace(shown, picture=picture))
    if _is_flaky(trials, failure, 1 if mistake or slip else trials.budget.repeats):
        return replace(explanation, diagnosis=crash, remark=_FLAKY)

    remark = _constancy(trials)
    if mistake and never_arrives(trials):
        remark = "It found no route on any maze. Another fault that stops its search would look the same."
    if mistake:
        return replace(explanation, diagnosis=mistake.diagnosis, mistake=mistake.id, remark=remark)
    if slip:
        return replace(explanation, diagnosis=slip.sentence, mistake=slip.id)
    return replace(explanation, diagnosis=crash, remark=remark)


def _smallest_failure(trials: Trials, verdict: Verdict, mistake: Mistake | None) -> Trial:
    """A known mistake is shrunk on its model, which costs no runs."""

    def best() -> Trial:
        return min(trials.failures, key=lambda trial: (trial.verdict is not verdict, weight(trial.maze)))

    if mistake and (foretold := smallest_witness(trials.rules, mistake)):
        trials.run(foretold)
        if best().maze == foretold:
            return best()
    kind = best().verdict

    def fails(maze: Maze) -> bool:
        trial = trials.run(maze)
        return trial is not None and trial.verdict is kind

    large = best().maze.area > 4 * _MOST_SHOWN_CELLS  # each try is dear, and a cause in size will not shrink
    shrink(trials.rules, best().maze, fails, 12 if large else trials.budget.shrink)
    if large and best().maze.area <= _MOST_SHOWN_CELLS:
        shrink(trials.rules, best().maze, fails, trials.budget.shrink)
    if _SMALL_CELLS < best().maze.area <= _MOST_SHOWN_CELLS:  # shrinking may have led into a dead end
        small = (it for it in reversed(small_specimens(trials.rules)) if it.area <= _SMALL_CELLS)
        if other := next(filter(fails, islice(small, trials.budget.hunt // 3)), None):
            shrink(trials.rules, other, fails, trials.budget.shrink // 2)
    return best()


def _of_large_failure(trials: Trials, failure: Trial) -> Explanation:
    first = trials.failures[0].maze
    about = next((about for about, maze in large_specimens(trials.rules) if maze == first), "")
    about = about or f"{first.height}×{first.width}"
    remark = f"It is right on every small maze that was tried, but fails on a larger one ({about})."
    crash = _crash(trials, failure)
    if crash and ran_out_of_depth(failure.attempt.facts):
        mistake = KNOWN["deep-recursion"]
        return Explanation(diagnosis=mistake.diagnosis, mistake=mistake.id, remark=f"{remark} {crash}")
    if not crash:
        remark += " Look for an array that is too small, or a number that overflows."
    return Explanation(diagnosis=crash, remark=remark)


def _crash(trials: Trials, trial: Trial) -> str | None:
    if trial.verdict is not Verdict.RE:
        return None
    return describe_crash(trials.contestant, trial.input.encode(), trial.attempt.facts)


def _ending(trials: Trials, trial: Trial) -> str:
    facts = trial.attempt.facts
    if trial.verdict is Verdict.TLE:
        return "Even on this tiny maze it went on and on, and was stopped early."
    if trial.verdict is Verdict.OLE:
        return "Even on this maze it printed over a megabyte."
    return summary(trial.verdict, facts, trials.contestant.limits)


def _counterexample(input: str, answer: str, attempt: Attempt, message: str) -> Counterexample:
    output, stderr = excerpt(attempt.output, _SHOWN_BYTES), excerpt(attempt.facts.stderr)
    return Counterexample(input, answer, output, attempt.verdict, message, stderr)


def _is_flaky(trials: Trials, failure: Trial, repeats: int) -> bool:
    again = (trials.run_afresh(failure.maze) for _ in range(repeats))
    return any(
        trial and (trial.verdict, trial.output) != (failure.verdict, failure.output) for trial in again
    )


def _constancy(trials: Trials) -> str | None:
    outputs = {trial.output and " ".join(trial.output.split()) for trial in trials.done.values()}
    answers = {trial.answer for trial in trials.done.values()}
    if len(outputs) > 1 or len(answers) < 2 or not (output := outputs.pop()) or len(output) > 40:
        return None
    return f'It printed "{output}" on every maze that was tried.'


def _case(problem: Problem, input: str, answer: str, attempt: Attempt) -> Case:
    def accepts(output: str) -> bool:
        return problem.check(input.encode(), answer.encode(), output.encode()).verdict is Verdict.AC

    return Case(answer, attempt.output.decode(errors="replace"), attempt.verdict is Verdict.AC, accepts)


def _slip(trials: Trials) -> Diagnosis | None:
    if trials.contestant.function or any(trial.verdict is not Verdict.WA for trial in trials.failures):
        return None
    case = partial(_case, trials.contestant.problem)
    return find_slip([case(trial.input, trial.answer, trial.attempt) for trial in trials.done.values()])


def _from_samples(contestant: Contestant) -> Explanation:
    """Where no small input can be made, the public samples may still show a slip or a crash."""
    problem = contestant.problem
    tests = [test for group in problem.groups() if group.public for test in group.tests][:_MOST_SAMPLES]
    cases = []
    for test in tests:
        input, answer = test.input(), test.answer()
        facts = contestant.run(input, contestant.limits)
        attempt = contestant.assess(input, answer, facts, contestant.limits, test)
        if attempt.verdict is Verdict.RE:
            return Explanation(diagnosis=describe_crash(contestant, input, facts))
        if attempt.verdict not in (Verdict.AC, Verdict.WA):
            return Explanation()
        if attempt.verdict is Verdict.WA and contestant.run(input, contestant.limits).stdout != facts.stdout:
            return Explanation(remark=_FLAKY)
        cases.append(_case(problem, input.decode(errors="replace"), answer.decode(errors="replace"), attempt))
    slip = None if contestant.function else find_slip(cases)
    return Explanation(diagnosis=slip.sentence, mistake=slip.id) if slip else Explanation()
