"""Runs of one submission on fresh mazes, within a budget."""

import time
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from judge.domains.routes.maze import Maze
from judge.domains.routes.rules import Rules
from judge.domains.routes.solve.answers import solve
from judge.domains.routes.text import render
from judge.grading.built_solution import BuiltSolution, TestRun
from judge.languages.catalog import languages
from judge.sandbox.facts import Limits
from judge.verdict import Verdict

TINY_CELLS = 9  # even walking every path is quick here, so a program that is not quick is stuck
_OUTPUT_BYTES = 1 << 20
_WALL_SECONDS = 20
_SLACK_MS = 50


class Budget(Struct, frozen=True):
    """Counts of runs, so that an explanation repeats. The CPU time only guards against a slow program."""

    probes: int
    evidence: int
    hunt: int
    shrink: int
    repeats: int
    cpu_ms: float


NATIVE = Budget(probes=32, evidence=12, hunt=420, shrink=150, repeats=6, cpu_ms=2000)
VIRTUAL_MACHINE = Budget(probes=16, evidence=5, hunt=32, shrink=25, repeats=2, cpu_ms=5000)


class Trial(Struct, frozen=True):
    maze: Maze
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
        """None if the run did not end well."""
        ended_well = self.verdict in (Verdict.AC, Verdict.WA)
        return self.attempt.output.decode(errors="replace") if ended_well else None


@lru_cache(maxsize=2048)  # a batch gives every submission the same mazes
def _test(rules: Rules, maze: Maze) -> tuple[str, str]:
    return render(rules, maze), solve(rules, maze)


def brief(limits: Limits, cpu_ms: float) -> Limits:
    """Limits for a run that should be over at once."""
    cpu_ms = min(cpu_ms, limits.cpu_ms)
    return replace(limits, cpu_ms=cpu_ms, wall_ms=2 * cpu_ms + 2000)


class BudgetedRuns:
    """Remembers each run, so that no maze is paid for twice."""

    def __init__(self, solution: BuiltSolution, rules: Rules) -> None:
        self.solution, self.rules = solution, rules
        self.budget = VIRTUAL_MACHINE if languages()[solution.source.language].runtime_mib else NATIVE
        self.done: dict[Maze, Trial] = {}
        self.stuck = False  # it hung on a tiny maze: more runs would be slow, and tell little
        self._cpu_ms_left = self.budget.cpu_ms
        self._deadline = time.monotonic() + _WALL_SECONDS
        self._too_many_cells = float("inf")
        self._start_ms: float | None = None  # what it spends whatever the maze

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.done.values() if not trial.right]

    @property
    def out_of_time(self) -> bool:
        return self._cpu_ms_left < 0 or time.monotonic() > self._deadline

    def run(self, maze: Maze) -> Trial | None:
        """None if there is no time left, or if the run proves nothing."""
        if maze not in self.done and (trial := self.run_afresh(maze)):
            self.done[maze] = trial
        return self.done.get(maze)

    def run_afresh(self, maze: Maze) -> Trial | None:
        if self.out_of_time or self.stuck or maze.area >= self._too_many_cells:
            return None
        input, answer = _test(self.rules, maze)
        limits = self._limits(maze)
        facts = self.solution.run(input.encode(), limits)
        attempt = self.solution.assess(input.encode(), answer.encode(), facts, limits)
        self._cpu_ms_left -= facts.cpu_ms
        if self._start_ms is None or maze.area <= TINY_CELLS:  # on some, it may take a short cut
            self._start_ms = max(self._start_ms or 0, facts.cpu_ms)
        if attempt.verdict in (Verdict.TLE, Verdict.OLE) and maze.area > TINY_CELLS:
            self._too_many_cells = maze.area  # it might well have kept within the real limits
            return None
        self.stuck = attempt.verdict in (Verdict.TLE, Verdict.MLE, Verdict.OLE)
        if attempt.verdict is Verdict.JE or facts.exceeded == "wall":  # the host may be to blame
            return None
        return Trial(maze, input, answer, attempt)

    def _limits(self, maze: Maze) -> Limits:
        """A tiny maze gets the whole time limit, since a time-out there is shown as a failure."""
        limits = self.solution.limits
        if self._start_ms is not None and maze.area > TINY_CELLS:
            limits = brief(limits, 4 * self._start_ms + _SLACK_MS + maze.area * self.rules.layers / 50)
        return replace(limits, output_bytes=min(limits.output_bytes, _OUTPUT_BYTES + 100 * maze.area))
