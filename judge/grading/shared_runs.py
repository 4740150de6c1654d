"""Runs small tests in a shared process, where the language offers one.

A shared run can only confirm a pass. Any other test is run in a fresh process, and that run stands.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Generic, TypeVar

from judge.grading.built_solution import BuiltSolution, TestRun
from judge.grading.recheck import run_with_recheck
from judge.problem.interface import Test
from judge.sandbox.facts import Facts
from judge.verdict import Verdict

MAX_INPUT_BYTES = 32 << 10  # of a small test
MAX_INPUTS = 512  # of one process
MIN_INPUTS = 3  # fewer are faster in fresh processes
_MAX_LARGE_AHEAD = 8  # looking ahead reads each input, and may have to generate it
_QUICK_SHARE = 0.25  # of the time limit; a slower test would leave no room for others
_BACKOFF = 4

T = TypeVar("T")


def run_tests(solution: BuiltSolution, tests: Iterable[Test], public: bool) -> Iterator[tuple[Test, TestRun]]:
    """Yields the run of each test, in order. Public tests are never shared, as their output is shown."""
    shared = SharedRuns(solution, tests, lambda test: None if public else test.input())
    for test, input, facts in shared:
        run = solution.assess(input, test.answer(), facts, solution.limits, test) if facts else None
        if run is None or run.verdict is not Verdict.AC:
            run = run_with_recheck(solution, test)
            shared.note_fresh_run(run)
        yield test, run


class SharedRuns(Generic[T]):
    """Yields each item, with its input and the facts of a shared run on it. Without a run, they are empty.

    The caller checks the output. Unless it is right, the caller makes a fresh run and notes it here.
    `input_of` returns None for an item that must not be shared.
    """

    def __init__(
        self,
        solution: BuiltSolution,
        items: Iterable[T],
        input_of: Callable[[T], bytes | None],
        max_inputs: int = MAX_INPUTS,
    ) -> None:
        self._solution, self._items, self._input_of = solution, iter(items), input_of
        self._max_inputs = max_inputs
        self._large_ahead = 0
        self._ahead: deque[tuple[T, bytes | None]] = deque()
        self._runs: deque[Facts | None] = deque()  # of the next small items
        self._is_small = False  # the item that was yielded last
        self._passes_needed = 1  # fresh passes of small items, before the next shared process
        self._poor_processes = 0

    def __iter__(self) -> Iterator[tuple[T, bytes, Facts | None]]:
        if not self._solution.program.can_share:
            yield from ((item, b"", None) for item in self._items)
            return
        while self._ahead or self._read_next():
            self._is_small = self._ahead[0][1] is not None
            if self._is_small and not self._runs and self._passes_needed <= 0:
                self._run_ahead()
            item, input = self._ahead.popleft()
            yield item, input or b"", self._runs.popleft() if self._is_small and self._runs else None

    def note_fresh_run(self, run: TestRun) -> None:
        is_quick = run.facts.cpu_ms < self._solution.limits.cpu_ms * _QUICK_SHARE
        if self._is_small and is_quick and run.verdict is Verdict.AC:
            self._passes_needed -= 1

    def _read_next(self) -> bool:
        for item in islice(self._items, 1):
            input = self._input_of(item)
            is_large = input is not None and len(input) > MAX_INPUT_BYTES
            self._large_ahead += is_large
            self._ahead.append((item, None if is_large else input))
            return True
        return False

    def _run_ahead(self) -> None:
        self._large_ahead = 0
        while len(self._ahead) < self._max_inputs and self._large_ahead < _MAX_LARGE_AHEAD:
            if not self._read_next():
                break
        inputs = [input for _, input in self._ahead if input is not None]
        if len(inputs) < MIN_INPUTS:
            return
        solution = self._solution
        stdins = [solution.task.stdin(input) for input in inputs]
        solution.cpu_lock.give_way()
        self._runs.extend(solution.runner.run_shared(stdins, solution.limits))
        if len(self._runs) < MIN_INPUTS:  # a program that cannot share should not pay for many tries
            self._poor_processes += 1
            self._passes_needed = _BACKOFF**self._poor_processes
        if len(self._runs) < len(inputs):  # the next input may be what ended the process
            self._runs.append(None)
