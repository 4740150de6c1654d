"""What an edited program must pass: a quick screen on a few cases, then every test and fresh inputs."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.domains.interface import TINY_SIZE, evenly_spaced
from judge.explain.budgeted_runs import BudgetedRuns
from judge.explain.fix_budget import FixBudget
from judge.explain.runs import Trial, input_and_answer
from judge.grading.built_solution import BuiltSolution, TestRun, with_time
from judge.grading.shared_runs import SharedRuns
from judge.languages.edits.edit import Edit
from judge.problem.interface import Test
from judge.sandbox.facts import Facts, Limits
from judge.verdict import Verdict

_LIMIT_VERDICTS = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
_QUICK_MS = 30  # beyond its start-up; a case that takes longer is run last, and for few edits
_SLOWDOWN, _SLACK_MS = 3, 6  # an edit may take this much longer than expected. Noise must not stop it.
_SIZE_PER_MS = 100  # what a right program gets through, in any language
_STOP_DELAY_MS = 20  # the sandbox waits this long for a program to stop itself
_MIN_SHARED_EDITS, _MAX_SHARED_BYTES = 3, 1000
_FRESH_CASES, _FRESH_LARGE_CASES = 60, 3
_MARGIN = 0.8  # of the time limit: a slow program must not count as fixed by a lucky run

Run = Callable[[bytes, Limits, float], Facts]  # takes standard input, limits, and its own time limit
RunMany = Callable[[list[Edit], bytes, Limits], dict[Edit, Facts]]


class Probe(Struct, frozen=True):
    input: bytes
    answer: bytes
    cpu_ms: float  # what a right program is expected to take
    test: Test | None = None
    is_hidden: bool = False


class Checks:
    """Runs edited programs. Hidden tests come last. `used_hidden_test` says if one refused an edit."""

    def __init__(
        self, solution: BuiltSolution, runs: BudgetedRuns | None, verdict: Verdict, budget: FixBudget
    ) -> None:
        self._solution, self._runs, self._verdict, self.budget = solution, runs, verdict, budget
        self._quick: list[Probe] = []
        self._slow: list[Probe] = []
        trials = list(runs.done.values()) if runs else []
        failures = sorted((it for it in trials if not it.right), key=lambda trial: trial.size)
        self.used_hidden_test = False
        self.has_failure = bool(failures)  # whether the submission itself fails one of the probes
        self.is_about_speed = verdict in (Verdict.TLE, Verdict.MLE) and not failures
        self.public_text = "".join(it.input + it.answer for it in evenly_spaced(trials, 20) if it.size < 1000)
        self._start_ms = _start_ms(trials, budget.effort.run_ms)
        self._add_first_probes(failures, [it for it in reversed(trials) if it.right])

    def add_slow_case(self, case: Any, cpu_ms: float) -> None:
        """Adds a case on which the submission took longer than `cpu_ms`. A fix must be clearly faster."""
        for probe in self._fresh([case]):
            self._slow.append(replace(probe, cpu_ms=cpu_ms))
            self.has_failure = True

    def add_failed_test(self, test: Test) -> None:
        """Screens on the failed test itself, where no fresh case fails."""
        solution, cpu_ms = self._solution, self._solution.limits.cpu_ms
        if self._verdict not in _LIMIT_VERDICTS:
            cpu_ms = max(solution.run(test.input(), solution.limits).cpu_ms, self._start_ms)
        public = [test for group in solution.problem.groups() if group.public for test in group.tests]
        is_hidden = all(sample.name != test.name for sample in public)
        self._add(Probe(test.input(), test.answer(), cpu_ms, test, is_hidden))
        self._quick[:0] = [Probe(it.input(), it.answer(), self._quick_ms, it) for it in public[:3]]

    def screen(self, run: Run) -> bool:
        """Runs the probes. The one that refuses an edit goes first for the next."""
        for index, probe in enumerate(self._quick):
            if not self._passes(run, probe, _SLOWDOWN * probe.cpu_ms + _SLACK_MS):
                self._quick.insert(0, self._quick.pop(index))
                return False
        slowdown = 1 if self.is_about_speed else _SLOWDOWN
        return all(self._passes(run, probe, slowdown * probe.cpu_ms) for probe in self._slow)

    def screen_build(self, edited: BuiltSolution) -> bool:
        """Runs the probes on a real build."""
        return self.screen(lambda stdin, limits, _: edited.runner.run(stdin, limits))

    def sift(self, edits: list[Edit], run_many: RunMany) -> list[Edit]:
        """Drops the edits that a shared process shows to be wrong. It costs less than `screen` for each."""
        limits = self._solution.limits
        for probe in self._quick:
            if len(edits) < _MIN_SHARED_EDITS or len(probe.input) > _MAX_SHARED_BYTES:
                continue
            self._solution.cpu_lock.give_way()
            runs = run_many(edits, self._solution.task.stdin(probe.input), limits)
            if not any(facts.stdout for facts in runs.values()):  # the program cannot be run like this
                break
            kept = [it for it in edits if it not in runs or self._is_right(probe, runs[it], limits)]
            self.used_hidden_test |= probe.is_hidden and kept != edits
            edits = kept
        return edits

    def confirm(self, edited: BuiltSolution) -> bool:
        """Says whether a real build passes fresh inputs and every test. A failure becomes a probe."""
        margin = _MARGIN if self._verdict is Verdict.TLE else 1
        limits = with_time(edited.limits, edited.limits.cpu_ms * margin)
        shared = SharedRuns(edited, self._all_probes(), lambda probe: probe.input)
        for probe, _, facts in shared:
            if facts and self._is_right(probe, facts, edited.limits):
                self.budget.charge_shared_run()
                continue
            run = self._assessed(probe, edited.run(probe.input, limits), limits)
            shared.note_fresh_run(run)
            self.budget.charge_run(run.facts, limits.cpu_ms)
            if run.verdict is not Verdict.AC:
                self.used_hidden_test |= probe.is_hidden
                self._add(replace(probe, cpu_ms=max(run.facts.cpu_ms, self._start_ms)))
                return False
        return True

    @property
    def _quick_ms(self) -> float:
        return self._start_ms + _QUICK_MS

    def _add_first_probes(self, failures: list[Trial], passes: list[Trial]) -> None:
        starts_slowly = bool(self._solution.program.toolchain.language.runtime_mib)
        largest = failures[4:][-1:]
        for trial in [
            *evenly_spaced(failures, 4),
            *largest,
            *evenly_spaced(passes, 3 if starts_slowly else 6),
        ]:
            self._add(self._probe_of(trial))
        if not starts_slowly:
            self._quick += [replace(it, cpu_ms=self._quick_ms) for it in self._fresh_small[::2]]

    def _all_probes(self) -> Iterator[Probe]:
        language = self._solution.program.toolchain.language
        can_run_many = language.shared_run or not language.runtime_mib
        yield from self._fresh_small[: _FRESH_CASES if can_run_many else _FRESH_CASES // 10]
        if self._runs:
            large = islice(self._runs.domain.large_cases(), _FRESH_LARGE_CASES)
            yield from self._fresh(case for _, case in large)
        for group in self._solution.problem.groups():
            yield from (Probe(it.input(), it.answer(), 0, it, not group.public) for it in group.tests)

    @cached_property
    def _fresh_small(self) -> list[Probe]:
        return (
            list(self._fresh(evenly_spaced(self._runs.domain.pool[::-1], _FRESH_CASES))) if self._runs else []
        )

    def _fresh(self, cases: Iterable[Any]) -> Iterator[Probe]:
        assert self._runs
        for case in cases:
            if test := input_and_answer(self._solution.problem, self._runs.domain, case):
                yield Probe(test[0].encode(), test[1].encode(), 0)

    def _probe_of(self, trial: Trial) -> Probe:
        """The submission's own time says little if it crashed, was stopped, or gave up early."""
        took_ms = 0 if trial.output is None else trial.attempt.facts.cpu_ms
        expected_ms = max(took_ms, self._start_ms, trial.size / _SIZE_PER_MS)
        return Probe(trial.input.encode(), trial.answer.encode(), expected_ms)

    def _add(self, probe: Probe) -> None:
        (self._slow if probe.cpu_ms > 2 * self._start_ms + _QUICK_MS else self._quick).append(probe)

    def _passes(self, run: Run, probe: Probe, own_ms: float) -> bool:
        solution = self._solution
        solution.cpu_lock.give_way()
        limits = with_time(solution.limits, min(own_ms + _STOP_DELAY_MS, solution.limits.cpu_ms))
        limits = replace(limits, output_bytes=min(limits.output_bytes, (1 << 16) + 4 * len(probe.answer)))
        facts = run(solution.task.stdin(probe.input), limits, own_ms)
        self.budget.charge_run(facts, limits.cpu_ms if facts.exceeded else own_ms)
        is_right = self._is_right(probe, facts, limits)
        self.used_hidden_test |= probe.is_hidden and not is_right
        return is_right

    def _is_right(self, probe: Probe, facts: Facts, limits: Limits) -> bool:
        return self._assessed(probe, facts, limits).verdict is Verdict.AC

    def _assessed(self, probe: Probe, facts: Facts, limits: Limits) -> TestRun:
        return self._solution.assess(probe.input, probe.answer, facts, limits, probe.test)


def _start_ms(trials: list[Trial], usual_ms: float) -> float:
    """Returns what the program takes on any input. It is the language's usual time, unless clearly more."""
    times = sorted(it.attempt.facts.cpu_ms for it in trials if it.output is not None and it.size <= TINY_SIZE)
    return times[-1] if times and times[len(times) // 2] > usual_ms else usual_ms
