"""Runs of one submission on fresh cases, within a budget."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.domains.interface import TINY_SIZE, Domain
from judge.explain.runs import Runs, Trial
from judge.grading.built_solution import BuiltSolution
from judge.languages.catalog import Language
from judge.sandbox.facts import Facts, Limits
from judge.verdict import Verdict

_OUTPUT_BYTES = 1 << 20
_MAX_WAITED_MS = 10_000  # in all, by a program that sleeps
_SLACK_MS = 50
_SLOW_MS = 400  # more than any runtime takes to start


class Budget(Struct, frozen=True):
    """Counts of runs, so that an explanation repeats. The CPU time only guards against a slow program."""

    probes: int
    evidence: int
    search: int
    shrink: int
    repeats: int
    processes: int
    cpu_ms: float  # of runs that are clearly slower than starting, so that noise never counts


USUAL = Budget(probes=32, evidence=12, search=420, shrink=150, repeats=6, processes=2000, cpu_ms=2000)
SHARED_RUNTIME = replace(USUAL, processes=90)  # each failure still costs a start of the runtime
SLOW_START = Budget(probes=16, evidence=5, search=32, shrink=25, repeats=2, processes=120, cpu_ms=2000)


def budget_for(language: Language) -> Budget:
    if not language.runtime_mib:
        return USUAL
    return SHARED_RUNTIME if language.shared_run else SLOW_START


def waited_ms(facts: Facts) -> float:
    """Returns how long a run slept or was blocked, if that was long. Waiting for a core does not count."""
    waited = facts.wall_ms - facts.cpu_ms - facts.queued_ms
    return waited if waited > _SLOW_MS else 0


def brief(limits: Limits, cpu_ms: float) -> Limits:
    """Returns tighter limits, for a run that should end quickly."""
    cpu_ms = min(cpu_ms, limits.cpu_ms)
    return replace(limits, cpu_ms=cpu_ms, wall_ms=2 * cpu_ms + 2000)


class BudgetedRuns(Runs):
    """Stops running when the budget is spent, and skips the sizes on which the submission is slow."""

    def __init__(self, solution: BuiltSolution, domain: Domain[Any]) -> None:
        super().__init__(solution, domain)
        self.budget = budget_for(solution.program.toolchain.language)
        self.stuck = False  # it hung on a tiny case: more runs would be slow, and tell little
        self._waited_ms = 0.0
        self._too_large = float("inf")
        self._processes, self._slow_ms, self._fastest_ms = 0, 0.0, float("inf")
        self._start_ms: float | None = None  # what it spends whatever the input

    @property
    def out_of_time(self) -> bool:
        return self._slow_ms > self.budget.cpu_ms or self._waited_ms > _MAX_WAITED_MS

    def may_run(self, case: Any) -> bool:
        is_spent = self.out_of_time or self._processes >= self.budget.processes
        return not (is_spent or self.stuck) and self.domain.size(case) < self._too_large

    def run_again(self, case: Any) -> Trial | None:
        trial = super().run_again(case)
        if trial is None:
            return None
        facts, size = trial.attempt.facts, trial.size
        self._processes += 1
        self._waited_ms += waited_ms(facts)
        self._fastest_ms = min(self._fastest_ms, facts.cpu_ms)
        if facts.cpu_ms > 3 * self._fastest_ms + _SLACK_MS or facts.cpu_ms > _SLOW_MS:
            self._slow_ms += facts.cpu_ms
        if self._start_ms is None or size <= TINY_SIZE:  # on some, it may take a short cut
            self._start_ms = max(self._start_ms or 0, facts.cpu_ms)
        if trial.verdict in (Verdict.TLE, Verdict.OLE) and size > TINY_SIZE:
            self._too_large = size  # it might well have kept within the real limits
            return None
        self.stuck = trial.verdict in (Verdict.TLE, Verdict.MLE, Verdict.OLE)
        host_may_be_at_fault = trial.verdict is Verdict.JE or facts.exceeded == "wall"
        return None if host_may_be_at_fault else trial

    def limits_for(self, case: Any) -> Limits:
        """A tiny case gets the whole time limit, since a time-out there is shown as a failure."""
        limits, size = self.solution.limits, self.domain.size(case)
        if self._start_ms is not None and size > TINY_SIZE:
            limits = brief(limits, 4 * self._start_ms + _SLACK_MS + self.domain.work(case) / 50)
        return replace(limits, output_bytes=min(limits.output_bytes, _OUTPUT_BYTES + 100 * size))
