"""Where an exam's jobs run: in this machine's worker processes, or on a Dask cluster."""

import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Protocol, TypeVar

from judge.batch.cluster import ClusterJudges, cluster_judges
from judge.batch.jobs import Done, Job, Options, Worker
from judge.batch.pool import WorkerProcess, usable_cores
from judge.core.cache import CacheWatch
from judge.errors import HostError, JudgeError
from judge.grading.cpu_lock import CpuLock
from judge.languages.source import HOST_LANGUAGE
from judge.problem.interface import Problem
from judge.problem.transfer import pack_up, unpack
from judge.sandbox.sandbox import Sandbox

R = TypeVar("R")
MIN_WORKERS = 2  # even on one core, one person's endless loop must not stop the others


class Workers(Protocol):
    """Each calling thread has one job judged at a time."""

    def count(self) -> int: ...
    def prepare(self, problem: Problem) -> None:
        """Gets this thread's worker ready for the problem, so that a first verdict is fast."""

    def do(self, problem: Problem, job: Job) -> Done: ...
    def reset(self) -> None:
        """Drops this thread's worker with all that it has loaded, after a fault."""


@contextmanager
def open_workers(
    sandbox: Sandbox, options: Options, jobs: int | None, cluster: str | None
) -> Iterator[Workers]:
    if cluster:
        with cluster_judges(cluster, {}, options) as judges:
            yield _ClusterWorkers(judges)
        return
    with (
        tempfile.TemporaryDirectory(prefix="gridjudge-locks-") as folder,
        closing(
            _LocalWorkers(sandbox, options, jobs or max(MIN_WORKERS, usable_cores()), Path(folder))
        ) as local,
    ):
        yield local


def in_new_process(task: Callable[[], R]) -> R:
    """Runs long work outside the server, whose requests would otherwise wait for Python's global lock."""
    with closing(WorkerProcess()) as process:
        return process.call(partial(_without_lock, task))


class _LocalWorkers:
    def __init__(self, sandbox: Sandbox, options: Options, count: int, lock_folder: Path) -> None:
        self._sandbox, self._options, self._count, self._lock_folder = sandbox, options, count, lock_folder
        # By thread: its process, and the fingerprint of each problem that the process has.
        self._processes: dict[int, tuple[WorkerProcess, dict[str, str]]] = {}

    def count(self) -> int:
        return self._count

    def prepare(self, problem: Problem) -> None:
        self._process_with(problem)

    def do(self, problem: Problem, job: Job) -> Done:
        return self._process_with(problem).call(partial(_do, job))

    def reset(self) -> None:
        if own := self._processes.pop(threading.get_ident(), None):
            own[0].close()

    def close(self) -> None:
        while self._processes:
            self._processes.popitem()[1][0].close()

    def _process_with(self, problem: Problem) -> WorkerProcess:
        thread = threading.get_ident()
        if thread not in self._processes:
            self._lock_folder.mkdir(mode=0o700, exist_ok=True)  # the system may clear its temporary folder
            self._processes[thread] = WorkerProcess(self._lock_folder), {}
        process, installed = self._processes[thread]
        if installed.get(problem.info.id) != problem.fingerprint:
            process.call(partial(_install, pack_up(problem), self._sandbox, self._options))
            installed[problem.info.id] = problem.fingerprint
        return process


class _ClusterWorkers:
    def __init__(self, judges: ClusterJudges) -> None:
        self._judges = judges
        self._problems: dict[str, Problem] = {}
        self._lock = threading.Lock()

    def count(self) -> int:
        return self._judges.threads()

    def prepare(self, problem: Problem) -> None:
        self._judges_with(problem)

    def do(self, problem: Problem, job: Job) -> Done:
        (done,) = self._judges_with(problem).run([job])
        return done

    def reset(self) -> None:
        """Dask replaces its own workers."""

    def _judges_with(self, problem: Problem) -> ClusterJudges:
        with self._lock:
            if self._problems.get(problem.info.id) is not problem:
                self._problems = self._problems | {problem.info.id: problem}
                self._judges = self._judges.with_problems(self._problems)
            return self._judges


# The rest runs in the worker processes.

_installed: dict[str, Worker] = {}  # by problem


def _install(packed: bytes, sandbox: Sandbox, options: Options, _: CpuLock) -> None:
    _cache_watch()
    problem = unpack(packed, sandbox)
    worker = _installed[problem.info.id] = Worker({problem.info.id: problem}, sandbox, options)
    with suppress(JudgeError):  # a job will meet the same fault, and report it
        worker.conditions(problem.info.id, HOST_LANGUAGE)


def _do(job: Job, cpu_lock: CpuLock) -> Done:
    _check_cache()
    done = _installed[job.problem].do(job, cpu_lock)
    _check_cache()
    return done


@cache
def _cache_watch() -> CacheWatch:
    return CacheWatch()


def _check_cache() -> None:
    """A toolchain without its prepared files could fail in a way that looks like the program's fault."""
    if _cache_watch().was_cleared:
        raise HostError("The cache was cleared while this was judged.")


def _without_lock(task: Callable[[], R], _: CpuLock) -> R:
    return task()
