"""Runs a solution on a domain's cases, and shrinks a failure. Explaining and verifying share it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import Any

from msgspec import Struct

from judge.domains.interface import Domain
from judge.domains.known_mistakes import Observation
from judge.domains.shrink import shrink
from judge.errors import UsageError
from judge.grading.built_solution import BuiltSolution, TestRun
from judge.grading.shared_runs import MAX_INPUTS, SharedRuns
from judge.problem.interface import Problem
from judge.sandbox.facts import Facts, Limits
from judge.verdict import Verdict

_SHRINK_AHEAD = 40  # the first candidate that fails makes the rest useless


class Trial(Struct, frozen=True):
    """One run on one case."""

    case: Any
    size: int
    input: str
    answer: str
    attempt: TestRun

    @property
    def verdict(self) -> Verdict:
        return self.attempt.verdict

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.AC

    @property
    def output(self) -> str | None:
        """What it printed, or None if it crashed or was stopped."""
        ended_well = self.verdict in (Verdict.AC, Verdict.WA)
        return self.attempt.output.decode(errors="replace") if ended_well else None

    @property
    def observation(self) -> Observation:
        index_error = self.verdict is Verdict.RE and b"IndexError" in self.attempt.facts.stderr
        return Observation(self.case, self.output, self.right, index_error)


class Runs:
    """Remembers each run, so that no case is run twice."""

    def __init__(self, solution: BuiltSolution, domain: Domain[Any], limits: Limits | None = None) -> None:
        self.solution, self.domain = solution, domain
        self.done: dict[Any, Trial] = {}
        self._limits = limits or solution.limits

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.done.values() if not trial.right]

    def run(self, case: Any) -> Trial | None:
        """Returns None if the case could not be run, or if the run proves nothing."""
        if case not in self.done and (trial := self.run_again(case)):
            self.done[case] = trial
        return self.done.get(case)

    def run_again(self, case: Any) -> Trial | None:
        """Runs a case in a fresh process."""
        return self._trial(case) if self.may_run(case) else None

    def may_run(self, case: Any) -> bool:
        return True

    def looking_ahead(self, cases: Iterable[Any], count: int = MAX_INPUTS) -> Iterator[Any]:
        """Yields the cases, for the caller to `run`. Those that pass in a shared process are done by then."""
        shared = SharedRuns(self.solution, cases, self._input_to_share, count)
        for case, _, facts in shared:
            if facts and (trial := self._trial(case, facts)) and trial.right:
                self.done.setdefault(case, trial)
            is_fresh = case not in self.done
            yield case
            if is_fresh and case in self.done:
                shared.note_fresh_run(self.done[case].attempt)

    def _input_to_share(self, case: Any) -> bytes | None:
        return self.domain.render(case).encode() if case not in self.done and self.may_run(case) else None

    def _trial(self, case: Any, shared: Facts | None = None) -> Trial | None:
        test = input_and_answer(self.solution.problem, self.domain, case)
        if test is None:
            return None
        input, answer = test
        limits = self.limits_for(case)
        facts = shared or self.solution.run(input.encode(), limits)
        attempt = self.solution.assess(input.encode(), answer.encode(), facts, limits)
        return Trial(case, self.domain.size(case), input, answer, attempt)

    def limits_for(self, case: Any) -> Limits:
        return self._limits

    def first_failure(self, cases: Iterable[Any]) -> Trial | None:
        trials = map(self.run, self.looking_ahead(cases))
        return next((trial for trial in trials if trial and not trial.right), None)

    def fails_with(self, verdict: Verdict, case: Any) -> bool:
        trial = self.run(case)
        return trial is not None and trial.verdict is verdict

    def shrunk(self, failure: Trial, tries: int) -> Trial:
        """Returns the simplest failure with the same verdict that `tries` more runs find."""
        fails = partial(self.fails_with, failure.verdict)
        look_ahead = partial(self.looking_ahead, count=min(tries, _SHRINK_AHEAD))
        return self.done[shrink(self.domain, failure.case, fails, tries, look_ahead)]


def input_and_answer(problem: Problem, domain: Domain[Any], case: Any) -> tuple[str, str] | None:
    """Returns a case's input and answer, or None if it has no answer."""
    return _solved(domain, case) if domain.solver else _modelled(problem, case)


@lru_cache(maxsize=8192)  # every submission of a batch, and every mutant, gets the same cases
def _solved(domain: Domain[Any], case: Any) -> tuple[str, str]:
    assert domain.solver
    return domain.render(case), domain.solver.solve(case)


@lru_cache(maxsize=2048)
def _modelled(problem: Problem, case: Any) -> tuple[str, str] | None:
    """Returns None if the author's validator refuses the case, or the model solution fails on it."""
    assert problem.domain
    input = problem.domain.render(case)
    try:
        return input, problem.solve(input.encode()).decode(errors="replace")
    except UsageError:
        return None
