"""Runs jobs in parallel on this machine's cores.

Workers are forked: they start at once with all that is loaded, and a caller's script is not imported again.
"""

from __future__ import annotations

import operator
import os
import signal
import sys
import tempfile
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NoReturn, TypeVar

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
        self._exit_pipe, self._exit_pipe_end = os.pipe()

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
        os.close(self._exit_pipe)
        os.close(self._exit_pipe_end)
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
            os.close(self._exit_pipe_end)
            for connection in inherited:
                connection.close()
            _serve(judge, self._exit_pipe, self._lock_folder, self._do_job)
        finally:
            os._exit(0)

    def _do_job(self, index: int, cpu_lock: CpuLock) -> R:
        return self._do(self._jobs[index], cpu_lock)


class WorkerDied(Exception):
    """The worker ended before it answered."""


class WorkerProcess:
    """One worker for a server, which takes tasks as they come.

    It is a new interpreter, since a fork would inherit the server's connections and its threads' locks.
    """

    def __init__(self, lock_folder: Path | None = None) -> None:
        """Workers with the same `lock_folder` pause for each other. Without one, this worker never pauses."""
        import subprocess
        from multiprocessing.connection import Pipe

        self._connection, theirs = Pipe()
        boot = f"from {__name__} import _serve_tasks; _serve_tasks()"
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", boot, str(theirs.fileno()), str(lock_folder or "")],
                stdin=subprocess.PIPE,  # closing it tells the worker to exit
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Ctrl-C is for the server
            )

    def call(self, task: Callable[[CpuLock], R]) -> R:
        """Runs a task that can be pickled. Raises what it raises, or WorkerDied."""
        outcome: R
        try:
            self._connection.send(task)
            outcome, error = self._connection.recv()
        except (EOFError, OSError):
            raise WorkerDied("The worker process died. The machine may be short of memory.") from None
        if error:
            raise error
        return outcome

    def close(self) -> None:
        self._process.communicate()
        self._connection.close()


def _serve_tasks() -> NoReturn:
    from multiprocessing.connection import Connection

    try:
        descriptor, lock_folder = int(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2] else None
        _serve(Connection(descriptor), sys.stdin.fileno(), lock_folder, operator.call)
    finally:
        os._exit(0)


def _serve(
    judge: Connection, exit_pipe: int, lock_folder: Path | None, do: Callable[[Any, CpuLock], object]
) -> NoReturn:
    """A worker's loop: answers each request with an outcome or an error."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _stop)
    threading.Thread(target=_stop_with_the_judge, args=[exit_pipe, threading.get_ident()]).start()
    while True:
        request = judge.recv()
        answer: tuple[object, Exception | None]
        try:
            with shared_cpu_lock(lock_folder) if lock_folder else nullcontext(CpuLock()) as cpu_lock:
                answer = do(request, cpu_lock), None
        except Exception as error:
            answer = None, error
        judge.send(answer)


def _stop_with_the_judge(exit_pipe: int, working_thread: int) -> None:
    os.read(exit_pipe, 1)
    signal.pthread_kill(working_thread, signal.SIGTERM)
    time.sleep(GRACE_SECONDS)
    os._exit(1)


def _stop(*_: object) -> NoReturn:
    """Unwinds the worker, which stops its launcher and removes its folders. Only the first signal counts."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)  # with SIG_IGN, one already pending would print a traceback
    raise KeyboardInterrupt
