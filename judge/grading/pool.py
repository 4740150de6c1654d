"""Judging on this machine's cores.

Workers are forked: they start at once with the problems loaded, and a caller's script is not imported again.
"""

from __future__ import annotations

import os
import signal
import tempfile
import threading
import time
from collections import Counter, deque
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from msgspec import Struct

from judge.grading.jobs import Bench, Done, Job, failed_job
from judge.grading.turns import shared_turns

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

MOST_DEATHS = 3  # of workers on one job, before the job is given up
GRACE_SECONDS = 1  # for a worker that is told to stop to clear up


class LocalJudges(Struct, frozen=True):
    bench: Bench
    workers: int

    def conditions(self, problem: str, language: str) -> set[str]:
        return {self.bench.conditions(problem, language)}

    def run(self, jobs: Sequence[Job]) -> Generator[Done]:
        workers = min(self.workers, len(jobs))
        if workers <= 1:
            yield from map(self.bench.do, jobs)
            return
        with tempfile.TemporaryDirectory(prefix="gridjudge-turns-") as folder:
            pool = _Pool(self.bench, jobs, Path(folder))
            try:
                yield from pool.run(workers)
            finally:
                pool.close()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Pool:
    def __init__(self, bench: Bench, jobs: Sequence[Job], turns_folder: Path) -> None:
        self._bench = bench
        self._jobs = jobs
        self._turns_folder = turns_folder
        self._waiting = deque(range(len(jobs)))
        self._pids: dict[Connection, int] = {}
        self._busy: dict[Connection, int] = {}
        self._deaths: Counter[int] = Counter()
        # Nothing is written to this pipe. It closes however the judge ends, and then the workers end too.
        self._lifeline, self._lifeline_end = os.pipe()

    def run(self, workers: int) -> Generator[Done]:
        from multiprocessing.connection import wait

        while self._waiting or self._busy:
            while self._waiting and len(self._busy) < workers:
                self._assign(self._start_worker())
            ready = wait(list(self._busy))
            for worker in [worker for worker in self._busy if worker in ready]:
                if done := self._receive(worker):
                    yield done

    def close(self) -> None:
        os.close(self._lifeline)
        os.close(self._lifeline_end)
        for worker in list(self._pids):
            self._bury(worker)

    def _assign(self, worker: Connection) -> None:
        self._busy[worker] = self._waiting.popleft()
        try:
            worker.send(self._busy[worker])
        except ConnectionError:
            return  # it has died, which the next read will tell

    def _receive(self, worker: Connection) -> Done | None:
        index = self._busy.pop(worker)
        try:
            done: Done = worker.recv()
        except (EOFError, OSError):
            return self._after_death(worker, index)
        if self._waiting:
            self._assign(worker)
        return done

    def _after_death(self, worker: Connection, index: int) -> Done | None:
        self._bury(worker)
        self._deaths[index] += 1
        if self._deaths[index] < MOST_DEATHS:
            self._waiting.appendleft(index)
            return None
        job = self._jobs[index]
        error = f"{MOST_DEATHS} workers died while judging this. If memory is short, try fewer --jobs."
        return failed_job(self._bench.problems[job.problem], job, error)

    def _bury(self, worker: Connection) -> None:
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
            threading.Thread(target=self._follow_the_judge, args=[threading.get_ident()]).start()
            while True:
                job = self._jobs[judge.recv()]
                with shared_turns(self._turns_folder) as turns:
                    done = self._bench.do(job, turns)
                judge.send(done)
        finally:
            os._exit(0)

    def _follow_the_judge(self, working_thread: int) -> None:
        os.read(self._lifeline, 1)
        signal.pthread_kill(working_thread, signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)


def _stop(*_: object) -> NoReturn:
    """Unwinds the worker, so that its launcher is stopped and its folders removed. Only the first signal counts."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
