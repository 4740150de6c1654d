"""Spreads jobs over this machine's cores.

Workers are forked: they start at once with all that is loaded, and a caller's script is not imported again.
"""

from __future__ import annotations

import os
import signal
import tempfile
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NoReturn, TypeVar

from judge.grading.cpu_lock import CpuLock, shared_cpu_lock
from judge.sandbox.host import usable_cores as usable_cores

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

MAX_DEATHS = 3  # of workers on one job, before the job is given up
GRACE_SECONDS = 1  # for a worker that is told to stop to clear up

J = TypeVar("J")
R = TypeVar("R")


def parallel_map(
    do: Callable[[J, CpuLock], R], jobs: Sequence[J], workers: int, given_up: Callable[[J, str], R]
) -> Generator[R]:
    """Yields each job's outcome as it finishes. Close the generator to stop early.

    What `do` raises is raised here. `given_up` makes the outcome of a job whose workers keep dying.
    """
    if min(workers, len(jobs)) <= 1:
        yield from (do(job, CpuLock()) for job in jobs)
        return
    with (
        tempfile.TemporaryDirectory(prefix="gridjudge-locks-") as folder,
        closing(_Pool(do, jobs, Path(folder))) as pool,
    ):
        yield from pool.run(workers, given_up)


class _Pool(Generic[J, R]):
    def __init__(self, do: Callable[[J, CpuLock], R], jobs: Sequence[J], lock_folder: Path) -> None:
        self._do = do
        self._jobs = jobs
        self._lock_folder = lock_folder
        self._waiting = deque(range(len(jobs)))
        self._pids: dict[Connection, int] = {}
        self._busy: dict[Connection, int] = {}
        # Nothing is written to this pipe. It closes however the judge ends, and then the workers end too.
        self._lifeline, self._lifeline_end = os.pipe()

    def run(self, workers: int, given_up: Callable[[J, str], R]) -> Generator[R]:
        from multiprocessing.connection import wait

        deaths: Counter[int] = Counter()
        while self._waiting or self._busy:
            while self._waiting and len(self._busy) < workers:
                self._assign(self._start_worker())
            ready = wait(list(self._busy))
            worker = next(worker for worker in self._busy if worker in ready)
            index = self._busy.pop(worker)
            try:
                outcome, error = worker.recv()
            except (EOFError, OSError):
                self._reap(worker)
                deaths[index] += 1
                if deaths[index] < MAX_DEATHS:
                    self._waiting.appendleft(index)
                else:
                    reason = f"{MAX_DEATHS} workers died on this. If memory is short, try fewer --jobs."
                    yield given_up(self._jobs[index], reason)
                continue
            if error:
                raise error
            if self._waiting:
                self._assign(worker)
            yield outcome

    def close(self) -> None:
        os.close(self._lifeline)
        os.close(self._lifeline_end)
        for worker in list(self._pids):
            self._reap(worker)

    def _assign(self, worker: Connection) -> None:
        self._busy[worker] = self._waiting.popleft()
        with suppress(ConnectionError):  # it has died, which the next read will tell
            worker.send(self._busy[worker])

    def _reap(self, worker: Connection) -> None:
        worker.close()
        os.waitpid(self._pids.pop(worker), 0)

    def _start_worker(self) -> Connection:
        from multiprocessing.connection import Pipe

        ours, theirs = Pipe()
        if (pid := os.fork()) == 0:
            self._work(theirs, inherited=[ours, *self._pids])
        theirs.close()
        self._pids[ours] = pid
        return ours

    def _work(self, judge: Connection, inherited: list[Connection]) -> NoReturn:
        try:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, _stop)
            os.close(self._lifeline_end)
            for connection in inherited:
                connection.close()
            threading.Thread(target=self._stop_with_the_judge, args=[threading.get_ident()]).start()
            while True:
                judge.send(self._outcome(self._jobs[judge.recv()]))
        finally:
            os._exit(0)

    def _outcome(self, job: J) -> tuple[R | None, Exception | None]:
        try:
            with shared_cpu_lock(self._lock_folder) as cpu_lock:
                return self._do(job, cpu_lock), None
        except Exception as error:
            return None, error

    def _stop_with_the_judge(self, working_thread: int) -> None:
        os.read(self._lifeline, 1)
        signal.pthread_kill(working_thread, signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)


def _stop(*_: object) -> NoReturn:
    """Unwinds the worker, which stops its launcher and removes its folders. Only the first signal counts."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)  # with SIG_IGN, one already pending would print a traceback
    raise KeyboardInterrupt
