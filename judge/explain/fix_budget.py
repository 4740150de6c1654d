"""Limits the search for a fix by counting its builds and runs, so that a busy machine finds the same fix."""

import signal

from judge.explain.budgeted_runs import waited_ms
from judge.languages.edits.rules import Effort
from judge.sandbox.facts import Facts

SEARCH_MS = 8000
_SHARED_RUN_MS = 2  # for each run in a shared process
_SLACK_MS = 50


class BudgetSpent(Exception):
    """Ends a search without a fix."""


def _was_stopped(facts: Facts) -> bool:
    """Says whether the sandbox, or the edited program's own timer, ended a run for its CPU time."""
    return facts.exceeded == "cpu" or facts.status == -signal.SIGPROF


class FixBudget:
    """Charges each step the time that it usually takes in this language. It never reads a clock.

    Only a run that is clearly slower than the program's start is charged its own CPU time.
    """

    def __init__(self, effort: Effort, total_ms: float) -> None:
        self.effort, self.left_ms = effort, total_ms

    def charge_build(self) -> None:
        self._charge(self.effort.build_ms)

    def charge_shared_build(self) -> None:
        self._charge(self.effort.shared_build_ms)

    def charge_shared_process(self, runs: int) -> None:
        self._charge(2 * self.effort.run_ms + runs * _SHARED_RUN_MS)

    def charge_shared_run(self) -> None:
        self._charge(_SHARED_RUN_MS)

    def charge_run(self, facts: Facts, limit_ms: float) -> None:
        """A run that was stopped costs its limit, however late the stop came."""
        usual_ms = self.effort.run_ms
        if _was_stopped(facts):
            cpu_ms = limit_ms
        else:
            cpu_ms = facts.cpu_ms if facts.cpu_ms > 3 * usual_ms + _SLACK_MS else 0
        self._charge(max(usual_ms, cpu_ms) + waited_ms(facts))

    def _charge(self, ms: float) -> None:
        self.left_ms -= ms
        if self.left_ms < 0:
            raise BudgetSpent
