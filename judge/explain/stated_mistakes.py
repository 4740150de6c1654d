"""Names the mistake that an author's wrong solution states, if a submission behaves like that solution."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, islice
from typing import Any

from msgspec import Struct

from judge.domains.interface import TINY_SIZE, Domain
from judge.domains.known_mistakes import KnownMistake, Observation
from judge.errors import HostError
from judge.explain.budgeted_runs import BudgetedRuns
from judge.explain.diagnose import Diagnoser
from judge.explain.runs import Trial
from judge.grading.built_solution import BuiltSolution, built_solution
from judge.languages.program import CompileError
from judge.problem.interface import Problem, WrongSolution
from judge.verdict import Verdict

_NEIGHBOURS = 60
_NOT_TRIVIAL = 3  # a wrong solution is right on smaller cases by chance


class StatedMistake(Struct, frozen=True):
    id: str
    diagnosis: str
    number: int  # among the problem's wrong solutions
    needs_size: bool = False
    sign: str = ""


def stated_mistake(runs: BudgetedRuns, max_size: int, fix_kind: str | None) -> KnownMistake | None:
    """Returns the stated mistake that a failing submission has shown, if there is exactly one.

    Different faults can print the same. So if the submission has a fix, an edit of the same kind must also
    fix the author's solution.
    """
    if runs.stuck or not runs.solution.problem.wrong_solutions():
        return None
    with ExitStack() as stack:
        stated = StatedMistakes(runs.solution, runs.domain, stack)
        diagnoser = Diagnoser(runs, stated)
        mistake = diagnoser.diagnose(max_size)
        if mistake is None or not diagnoser.fits_throughout(mistake):
            return None
        return mistake if fix_kind is None or stated.is_undone_by(mistake, fix_kind) else None


def near_added_tests(problem: Problem, domain: Domain[Any]) -> list[Any]:
    """Returns cases that are a little simpler than the tests that were added for rare mistakes.

    Other small cases are unlikely to show such a mistake, and the tests themselves stay hidden.
    """
    tests = (domain.parse(wrong.test.decode()) for wrong in problem.wrong_solutions() if wrong.test)
    simpler = ((case for case in domain.simpler(test) if not domain.flaw(case)) for test in tests)
    return [case for cases in simpler for case in islice(cases, _NEIGHBOURS)]


class StatedMistakes:
    """Predicts what a mistake does on a case by running the author's wrong solution on it."""

    def __init__(self, solution: BuiltSolution, domain: Domain[Any], stack: ExitStack) -> None:
        """`stack` ends the wrong solutions' runners."""
        self._submitted, self._domain, self._stack = solution, domain, stack
        self._wrong = solution.problem.wrong_solutions()
        self._runs: dict[int, BudgetedRuns | None] = {}
        self._cases = [*near_added_tests(solution.problem, domain), *_interleaved(domain.pool)]

    def forms(self) -> Sequence[StatedMistake]:
        return [StatedMistake(it.id, it.diagnosis, number) for number, it in enumerate(self._wrong)]

    def fits(self, mistake: StatedMistake, seen: Observation) -> bool:
        predicted = self._run(mistake, seen.case)
        if predicted is None:  # it is too slow for so large a case, which is no evidence either way
            return self._runs_of(mistake) is not None and self._domain.size(seen.case) > TINY_SIZE
        if predicted.right or seen.right:
            return predicted.right == seen.right
        if predicted.output is None or seen.output is None:
            return predicted.output == seen.output
        return predicted.output.split() == seen.output.split()

    def predicts(self, mistake: StatedMistake, seen: Observation) -> bool:
        return self._run(mistake, seen.case) is not None and self.fits(mistake, seen)

    def is_vague(self, mistake: StatedMistake, case: Any) -> bool:
        """A crash says less than a wrong answer does, because all crashes look alike."""
        predicted = self._run(mistake, case)
        return predicted is not None and predicted.verdict is Verdict.RE

    def witnesses(self, mistake: StatedMistake, most: int) -> Sequence[Any]:
        return [it.case for it in islice((it for it in self._trials(mistake) if not it.right), most)]

    def solved_despite(self, mistake: StatedMistake) -> Sequence[Any]:
        """Takes one case for each answer first, so that a constant output cannot fit."""
        least = self._domain.min_size + _NOT_TRIVIAL
        right = list(islice((it for it in self._trials(mistake) if it.right and it.size >= least), 60))
        return [it.case for it in chain({it.answer: it for it in right}.values(), right)][:12]

    def controls(self, failures: Sequence[Any], count: int) -> Iterable[Any]:
        simpler = (case for failure in failures for case in islice(self._domain.simpler(failure), 4))
        return islice((case for case in simpler if not self._domain.flaw(case)), count)

    def telling_apart(self, one: StatedMistake, other: StatedMistake) -> Iterator[Any]:
        return (trial.case for trial in self._trials(one) if not self.fits(other, trial.observation))

    def is_undone_by(self, mistake: Any, kind: str) -> bool:
        """Says whether an edit of this kind makes the author's wrong solution right."""
        from judge.explain.fix import has_fix_of_kind

        runs = self._runs_of(mistake)
        return runs is not None and has_fix_of_kind(runs, kind)

    def _trials(self, mistake: StatedMistake) -> Iterator[Trial]:
        runs = self._runs_of(mistake)
        return filter(None, map(runs.run, runs.looking_ahead(self._cases))) if runs else iter(())

    def _run(self, mistake: StatedMistake, case: Any) -> Trial | None:
        runs = self._runs_of(mistake)
        return runs.run(case) if runs else None

    def _runs_of(self, mistake: StatedMistake) -> BudgetedRuns | None:
        if mistake.number not in self._runs:
            self._runs[mistake.number] = self._started(self._wrong[mistake.number])
        return self._runs[mistake.number]

    def _started(self, wrong: WrongSolution) -> BudgetedRuns | None:
        """Returns None if this host cannot build it. Its mistake is then never named."""
        submitted = self._submitted
        built = built_solution(
            submitted.problem, wrong.source, submitted.sandbox, cpu_lock=submitted.cpu_lock
        )
        try:
            return BudgetedRuns(self._stack.enter_context(built), self._domain)
        except (CompileError, HostError):
            return None


def _interleaved(cases: Sequence[Any]) -> list[Any]:
    """Reorders cases that are sorted by size, so that any first part has all sizes."""
    return [case for start in range(16) for case in cases[start::16]]
