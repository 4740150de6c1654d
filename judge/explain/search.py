"""The search for a case on which a submission fails, and then for the smallest such case."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from judge.domains.interface import evenly_spaced
from judge.domains.known_mistakes import KnownMistake
from judge.explain.budgeted_runs import BudgetedRuns
from judge.explain.runs import Trial
from judge.explain.stated_mistakes import near_added_tests
from judge.verdict import Verdict

MAX_SHOWN_SIZE = 400  # a larger case is too long to read
MAX_SAMPLES = 8
_SMALL_SIZE = 16
_STRESS_CASES = 3000
_TRIES_WHILE_LARGE = 12  # large runs are slow, and a failure caused by size cannot be shrunk


def find_failure(runs: BudgetedRuns) -> Trial | None:
    """Tries the cases that are likeliest to show a bug, then more small ones, then larger ones."""
    domain, budget = runs.domain, runs.budget

    def cases() -> Iterator[Any]:
        yield from domain.probes(budget.probes)
        yield from (domain.parse(sample.input) for sample in runs.solution.problem.samples()[:MAX_SAMPLES])
        if domain.mistakes:
            yield from domain.mistakes.covering()
        yield from near_added_tests(runs.solution.problem, domain)
        yield from evenly_spaced(domain.pool, budget.search)
        yield from (domain.parse(input.decode()) for input in runs.solution.problem.fresh_inputs())

    return runs.first_failure(cases()) or runs.first_failure(case for _, case in domain.large_cases())


def stress_test(runs: BudgetedRuns) -> Trial | None:
    """Searches longer, for a submission that passed every test."""
    more = islice(runs.domain.small_cases("stress"), _STRESS_CASES)
    return find_failure(runs) or runs.first_failure(more)


def smallest_failure(runs: BudgetedRuns, verdict: Verdict, mistake: KnownMistake | None) -> Trial:
    """Shrinks the simplest failure so far. A known mistake is shrunk by prediction, which costs no runs."""
    domain, budget = runs.domain, runs.budget

    def best() -> Trial:
        return min(runs.failures, key=lambda trial: (trial.verdict is not verdict, domain.weight(trial.case)))

    if mistake and domain.mistakes and (predicted := domain.mistakes.smallest_witness(mistake)) is not None:
        runs.run(predicted)
        if best().case == predicted:
            return best()
    large = best().size > 4 * MAX_SHOWN_SIZE
    runs.shrunk(best(), _TRIES_WHILE_LARGE if large else budget.shrink)
    if large and best().size <= MAX_SHOWN_SIZE:
        runs.shrunk(best(), budget.shrink)
    if _SMALL_SIZE < best().size <= MAX_SHOWN_SIZE:  # another failure may shrink further
        _shrink_another(runs, best().verdict)
    return best()


def _shrink_another(runs: BudgetedRuns, verdict: Verdict) -> None:
    small = (case for case in reversed(runs.domain.pool) if runs.domain.size(case) <= _SMALL_SIZE)
    for case in runs.looking_ahead(islice(small, runs.budget.search // 3)):
        if runs.fails_with(verdict, case):
            runs.shrunk(runs.done[case], runs.budget.shrink // 2)
            return


def is_flaky(runs: BudgetedRuns, failure: Trial, repeats: int) -> bool:
    again = (runs.run_again(failure.case) for _ in range(repeats))
    return any(
        trial and (trial.verdict, trial.output) != (failure.verdict, failure.output) for trial in again
    )
