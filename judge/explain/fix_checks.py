"""What an edited program must pass: a quick screen on a few cases, then every test and fresh inputs."""

import time
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.domains.interface import TINY_SIZE, spread
from judge.explain.budgeted_runs import BudgetedRuns
from judge.explain.runs import Trial, input_and_answer
from judge.grading.built_solution import BuiltSolution, with_time
from judge.grading.shared_runs import SharedRuns
from judge.languages.edits.edit import Edit
from judge.problem.interface import Test
from judge.sandbox.facts import Facts, Limits
from judge.verdict import Verdict

SECONDS = 9.5  # for a whole search. The counts come first; this ends a search on a slow machine.
_LIMIT_VERDICTS = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
_QUICK_MS = 30  # beyond its start-up; a case that takes longer is run last, and for few edits
_MAX_SLOW_RUNS = 30
_WORTH_SHARING, _MAX_SHARED_BYTES = 3, 1000
_FRESH_CASES, _FRESH_LARGE_CASES = 60, 3
_MARGIN = 0.8  # of the time limit: a slow program must not count as fixed by a lucky run

Run = Callable[[bytes, Limits, float], Facts]  # takes standard input, limits, and its own time limit
RunMany = Callable[[list[Edit], bytes, Limits], dict[Edit, Facts]]


class OutOfTime(Exception):
    pass


class Probe(Struct, frozen=True):
    input: bytes
    answer: bytes
    cpu_ms: float  # what a right program may take
    test: Test | None = None
    is_hidden: bool = False


class Checks:
    """Hidden tests come last. `used_hidden_test` says whether one of them refused an edit."""

    def __init__(self, solution: BuiltSolution, runs: BudgetedRuns | None, verdict: Verdict) -> None:
        self._solution, self._runs, self._verdict = solution, runs, verdict
        self._deadline = time.monotonic() + SECONDS
        self._quick: list[Probe] = []
        self._slow: list[Probe] = []
        self._slow_runs_left = _MAX_SLOW_RUNS
        self.used_hidden_test = False
        self.has_failure = False  # whether the submission itself fails one of the probes
        is_heavy = bool(solution.program.toolchain.language.runtime_mib)
        trials = list(runs.done.values()) if runs else []
        ended = [it.attempt.facts.cpu_ms for it in trials if it.output is not None and it.size <= TINY_SIZE]
        self._start_ms = max(ended, default=200 if is_heavy else 2)
        failures = sorted((it for it in trials if not it.right), key=lambda trial: trial.size)
        for trial in [
            *spread(failures, 4),
            *failures[4:][-1:],
            *spread([it for it in trials[::-1] if it.right], 3 if is_heavy else 6),
        ]:
            self._add(self._probe_of(trial))
        self.has_failure = bool(failures)
        self.is_about_speed = verdict in _LIMIT_VERDICTS[:2] and not failures
        self.public_text = "".join(it.input + it.answer for it in spread(trials, 20) if it.size < 1000)
        if runs and not is_heavy:
            self._quick += [replace(it, cpu_ms=self._start_ms + _QUICK_MS) for it in self._fresh_small[::2]]

    def add_slow_case(self, case: Any, cpu_ms: float) -> None:
        """Adds a case on which the submission took longer than `cpu_ms`. A fix must be clearly faster."""
        if self._runs and (test := input_and_answer(self._solution.problem, self._runs.domain, case)):
            self._slow.append(Probe(test[0].encode(), test[1].encode(), cpu_ms))
            self.has_failure = True

    def add_failed_test(self, test: Test) -> None:
        """Screens on the failed test itself, where no fresh case fails."""
        solution, is_hidden = self._solution, test.name not in self._public_tests
        cpu_ms = solution.limits.cpu_ms
        if self._verdict not in _LIMIT_VERDICTS:
            cpu_ms = min(cpu_ms, solution.run(test.input(), solution.limits).cpu_ms)
        self._add(Probe(test.input(), test.answer(), cpu_ms, test, is_hidden))
        for sample in islice(self._public_tests.values(), 3):
            self._quick.insert(0, Probe(sample.input(), sample.answer(), self._start_ms + _QUICK_MS, sample))

    def need_seconds(self, seconds: float) -> None:
        if time.monotonic() + seconds > self._deadline:
            raise OutOfTime

    def screen(self, run: Run) -> bool:
        """Runs the probes. The one that refuses an edit goes first for the next."""
        for index, probe in enumerate(self._quick):
            if not self._passes(run, probe, 2 * probe.cpu_ms + 4):
                self._quick.insert(0, self._quick.pop(index))
                return False
        self._slow_runs_left -= bool(self._slow)
        if self._slow and self._slow_runs_left < 0:
            return False
        return all(self._passes(run, it, it.cpu_ms * (1 if self.is_about_speed else 3)) for it in self._slow)

    def sift(self, edits: list[Edit], run_many: RunMany) -> list[Edit]:
        """Drops the edits that a shared process shows to be wrong. It costs less than `screen` for each."""
        for probe in self._quick:
            if len(edits) < _WORTH_SHARING or len(probe.input) > _MAX_SHARED_BYTES:
                continue
            limits = self._limits(self._solution.limits.cpu_ms)
            runs = run_many(edits, self._solution.task.stdin(probe.input), limits)
            if not any(facts.stdout for facts in runs.values()):  # the program cannot be run like this
                break
            kept = [it for it in edits if it not in runs or self._is_right(probe, runs[it], limits)]
            self.used_hidden_test |= probe.is_hidden and kept != edits
            edits = kept
        return edits

    def confirm(self, edited: BuiltSolution) -> bool:
        """Says whether a real build passes the probes, fresh inputs and every test."""

        def run(stdin: bytes, limits: Limits, _: float) -> Facts:
            return edited.runner.run(stdin, limits)

        if not self.screen(run):
            return False
        margin = _MARGIN if self._verdict is Verdict.TLE else 1
        shared = SharedRuns(edited, self._all_probes(), lambda probe: probe.input)
        for probe, _, facts in shared:
            if facts and self._is_right(probe, facts, edited.limits):
                continue
            limits = self._limits(edited.limits.cpu_ms * margin)
            attempt = edited.assess(
                probe.input, probe.answer, edited.run(probe.input, limits), limits, probe.test
            )
            shared.note_fresh_run(attempt)
            if attempt.verdict is not Verdict.AC:
                self.need_seconds(0)
                self.used_hidden_test |= probe.is_hidden
                self._add(replace(probe, cpu_ms=max(attempt.facts.cpu_ms, self._start_ms)))
                return False
        return True

    def _all_probes(self) -> Iterator[Probe]:
        yield from self._fresh_small[: None if self._can_run_many else _FRESH_CASES // 10]
        if self._runs:
            yield from self._fresh(
                case for _, case in islice(self._runs.domain.large_cases(), _FRESH_LARGE_CASES)
            )
        for group in self._solution.problem.groups():
            yield from (Probe(it.input(), it.answer(), 0, it, not group.public) for it in group.tests)

    @property
    def _can_run_many(self) -> bool:
        language = self._solution.program.toolchain.language
        return bool(language.shared_run) or not language.runtime_mib

    @cached_property
    def _fresh_small(self) -> list[Probe]:
        return (
            list(self._fresh(iter(spread(self._runs.domain.pool[::-1], _FRESH_CASES)))) if self._runs else []
        )

    def _fresh(self, cases: Iterator[Any]) -> Iterator[Probe]:
        assert self._runs
        for test in filter(
            None, map(partial(input_and_answer, self._solution.problem, self._runs.domain), cases)
        ):
            yield Probe(test[0].encode(), test[1].encode(), 0)

    @cached_property
    def _public_tests(self) -> dict[str, Test]:
        return {
            test.name: test
            for group in self._solution.problem.groups()
            if group.public
            for test in group.tests
        }

    def _probe_of(self, trial: Trial) -> Probe:
        took_ms = 0 if trial.verdict in _LIMIT_VERDICTS else trial.attempt.facts.cpu_ms
        if trial.verdict is Verdict.RE:  # reporting a crash takes time, and a crash can come early
            took_ms = 0 if trial.size <= TINY_SIZE else max(took_ms, trial.size / 100)
        return Probe(trial.input.encode(), trial.answer.encode(), max(took_ms, self._start_ms))

    def _add(self, probe: Probe) -> None:
        (self._slow if probe.cpu_ms > 2 * self._start_ms + _QUICK_MS else self._quick).append(probe)

    def _passes(self, run: Run, probe: Probe, own_ms: float) -> bool:
        solution = self._solution
        solution.cpu_lock.give_way()
        limits = self._limits(own_ms + 20)
        limits = replace(limits, output_bytes=min(limits.output_bytes, (1 << 16) + 4 * len(probe.answer)))
        is_right = self._is_right(probe, run(solution.task.stdin(probe.input), limits, own_ms), limits)
        self.used_hidden_test |= probe.is_hidden and not is_right
        return is_right

    def _is_right(self, probe: Probe, facts: Facts, limits: Limits) -> bool:
        return (
            self._solution.assess(probe.input, probe.answer, facts, limits, probe.test).verdict is Verdict.AC
        )

    def _limits(self, cpu_ms: float) -> Limits:
        """Returns limits with which no run outlasts the search."""
        self.need_seconds(0)
        left_ms = (self._deadline - time.monotonic()) * 1000
        limits = with_time(self._solution.limits, min(cpu_ms, self._solution.limits.cpu_ms, left_ms))
        return replace(limits, wall_ms=min(limits.wall_ms, left_ms))
