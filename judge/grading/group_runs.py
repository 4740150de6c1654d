"""Runs the groups of one submission: one after another, or side by side on idle cores.

Either way the caller gets the same runs in the same order. Threads share a CPU lock as a batch's workers do,
so a test that misses its time limit narrowly is run again while the others pause.
"""

import os
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from msgspec.structs import replace

from judge.grading.built_solution import BuiltSolution, TestRun
from judge.grading.cpu_lock import CpuLock, shared_cpu_lock
from judge.grading.shared_runs import run_tests
from judge.problem.interface import Group, Test
from judge.sandbox.host import usable_cores
from judge.verdict import Verdict

MAX_CORES = 4  # each run may use the whole memory limit
_POLL_SECONDS = 0.1  # how often a caller who waits is given the chance to cancel

Runs = Iterator[tuple[Test, TestRun]]


def idle_cores() -> int:
    """Returns how many cores one submission may use now: its own, and those that nothing else needs."""
    try:
        runnable = int(Path("/proc/loadavg").read_text().split()[3].partition("/")[0])  # with this thread
    except OSError:
        return 1
    return max(1, min((os.cpu_count() or 1) - runnable + 1, usable_cores(), MAX_CORES))


class GroupRuns:
    """Use it as a context manager, and ask for each group in order. Leaving it ends every run."""

    def __init__(self, solution: BuiltSolution, groups: Sequence[Group], all_tests: bool, cores: int) -> None:
        self._solution, self.groups, self.all_tests = solution, groups, all_tests
        # The samples run alone, for the quickest first verdict. A group that requires another may never run.
        self._waiting = [group for group in groups if not group.public and (all_tests or not group.requires)]
        self._cores = min(cores, len(self._waiting))
        self._queues: dict[str, SimpleQueue[tuple[Test, TestRun] | BaseException | None]] = {}
        self._stopped = threading.Event()
        self._lock_folder: Path | None = None
        self._stack = ExitStack()

    def __enter__(self) -> "GroupRuns":
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._stack.close()

    def of(self, group: Group) -> Runs:
        """Yields the group's runs, until it can earn nothing more."""
        if self._cores > 1 and not group.public and not self._lock_folder:
            self._start_threads()
        if not self._lock_folder:
            yield from self._runs(self._solution, group)
        elif group.name in self._queues:
            yield from self._received(group)
        else:
            with self._locked(self._solution) as solution:
                for run in self._runs(solution, group):
                    self._solution.cpu_lock.give_way()
                    yield run

    def _runs(self, solution: BuiltSolution, group: Group) -> Runs:
        for test, run in run_tests(solution, group.tests, group.public):
            yield test, run
            if run.verdict is not Verdict.AC and group.scoring == "all" and not self.all_tests:
                return

    def _start_threads(self) -> None:
        stack = self._stack
        self._lock_folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="gridjudge-locks-")))
        self._queues = {group.name: SimpleQueue() for group in self._waiting}
        runners = [self._solution.program.start() for _ in range(self._cores)]
        groups = iter(self._waiting)
        for runner in runners:
            thread = threading.Thread(
                target=self._work, args=[replace(self._solution, runner=runner), groups], daemon=True
            )
            thread.start()
            stack.callback(thread.join)
        # Closing a runner ends the run that its thread waits for, so that must come before joining.
        for runner in runners:
            stack.enter_context(runner)

    def _work(self, solution: BuiltSolution, groups: Iterator[Group]) -> None:
        for group in groups:
            queue, has_failed = self._queues[group.name], False
            try:
                with self._locked(solution) as locked:
                    for test, run in self._runs(locked, group):
                        is_first_failure = run.verdict is not Verdict.AC and not has_failed
                        has_failed = has_failed or is_first_failure
                        queue.put((test, run if is_first_failure else _without_output(run)))
            except BaseException as error:
                queue.put(error)
                return
            queue.put(None)

    def _received(self, group: Group) -> Runs:
        while True:
            self._solution.cpu_lock.give_way()
            with suppress(Empty):
                item = self._queues[group.name].get(timeout=_POLL_SECONDS)
                if item is None:
                    return
                if isinstance(item, BaseException):
                    raise item
                yield item

    @contextmanager
    def _locked(self, solution: BuiltSolution) -> Iterator[BuiltSolution]:
        assert self._lock_folder
        with shared_cpu_lock(self._lock_folder) as cpu_lock:
            yield replace(solution, cpu_lock=_StoppableLock(cpu_lock, self._stopped))


class _StoppedError(Exception):
    """The caller wants no more runs."""


class _StoppableLock(CpuLock):
    has_other_workers = True

    def __init__(self, shared: CpuLock, stopped: threading.Event) -> None:
        self._shared, self._stopped = shared, stopped

    def give_way(self) -> None:
        self._shared.give_way()
        if self._stopped.is_set():
            raise _StoppedError

    def alone(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return self._shared.alone()


def _without_output(run: TestRun) -> TestRun:
    """Drops what a run printed, which may be large. Only a group's first failure is ever shown."""
    return replace(run, facts=replace(run.facts, stdout=b"", stderr=b""), output=b"")
