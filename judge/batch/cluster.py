"""Judging on a Dask cluster. Nothing is shared but the network, and each worker sandboxes for itself.

A worker is sent the problems once. One that joins later hands back its first job, and is sent them then.
"""

# Much of Dask has no type hints.
# mypy: allow-untyped-calls

import asyncio
import logging
import uuid
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

from judge.batch.jobs import Done, Job, Options, Worker, failed_job, judging_digest
from judge.core.cache import CacheWatch
from judge.core.paths import cache_folder
from judge.errors import HostError, JudgeError, UsageError
from judge.grading.calibration import calibrate
from judge.grading.cpu_lock import shared_cpu_lock
from judge.problem.interface import Problem
from judge.problem.pack import engine_digest
from judge.problem.transfer import pack_up, unpack
from judge.sandbox.sandbox import Sandbox

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 60
MAX_GRADINGS = 16  # a worker forgets the oldest, because a killed grader does not clean up

_gradings: dict[str, tuple[Worker, CacheWatch]] = {}  # in a worker's process, by the grading's id


class ClusterJudges:
    def __init__(self, client: Any, problems: dict[str, Problem], options: Options) -> None:
        self._client = client
        self._problems = problems
        self._options = options
        self._grading = uuid.uuid4().hex

    def conditions(self, problem: str, language: str) -> set[str]:
        return set(self._on_workers(_conditions, problem, language).values()) - {None}

    def run(self, jobs: Sequence[Job]) -> Generator[Done]:
        from distributed import KilledWorker, as_completed

        running = self._submit(jobs)
        finished = as_completed(running, loop=self._client.loop)
        for future in finished:
            job = running.pop(future)
            try:
                done = future.result()
            except KilledWorker:
                done = failed_job(
                    self._problems[job.problem], job, "Several workers died while judging this."
                )
            if done:
                yield done
            else:
                self.send_problems()
                running |= (again := self._submit([job]))
                finished.update(again)

    def threads(self) -> int:
        """Returns how many jobs the workers can judge at once."""
        return int(sum(self._client.nthreads().values()))

    def with_problems(self, problems: dict[str, Problem]) -> "ClusterJudges":
        return ClusterJudges(self._client, problems, self._options)

    def send_problems(self) -> None:
        """Sends the problems to the workers that lack them."""
        if lacking := [worker for worker, has in self._on_workers(_has).items() if not has]:
            packed = {id: pack_up(problem) for id, problem in self._problems.items()}
            self._on_workers(_install, _version(), packed, self._options, workers=lacking)

    def close(self) -> None:
        """Tells the workers to forget this grading."""
        with suppress(OSError, JudgeError):
            self._on_workers(_forget)

    def _submit(self, jobs: Sequence[Job]) -> dict[Any, Job]:
        return dict(zip(self._client.map(_do, jobs, grading=self._grading, pure=False), jobs, strict=True))

    def _on_workers(self, call: Callable[..., Any], *args: object, workers: list[str] | None = None) -> Any:
        """Returns each worker's answer, by its address. A worker that has just died gives none."""
        answers = self._client.run(_in_thread, call, self._grading, *args, workers=workers, on_error="return")
        for worker, answer in answers.items():
            if isinstance(answer, Exception) and not isinstance(answer, OSError):
                hint = "Run `judge doctor` there, and give it the same Gridjudge as this machine."
                raise HostError(f"The worker at {worker} cannot judge: {answer}", hint)
        return {worker: answer for worker, answer in answers.items() if not isinstance(answer, OSError)}


@contextmanager
def cluster_judges(address: str, problems: dict[str, Problem], options: Options) -> Iterator[ClusterJudges]:
    with _connect(address) as client:
        from distributed.comm.core import CommClosedError

        try:
            client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError:
            hint = f"Start some with: dask worker {address} --nthreads 1 --nworkers N"
            raise HostError(f"The scheduler at {address} has no workers.", hint) from None
        judges = ClusterJudges(client, problems, options)
        try:
            judges.send_problems()
            yield judges
        except (CancelledError, CommClosedError):
            hint = "The same command resumes where it stopped."
            raise HostError(f"The scheduler at {address} was lost.", hint) from None
        judges.close()


@contextmanager
def _connect(address: str) -> Iterator[Any]:
    try:
        from distributed import Client, Security
        from distributed.comm.core import connect
    except ImportError:
        raise UsageError("--cluster needs Dask.", "Install Gridjudge with its `cluster` extra.") from None

    async def try_connection() -> None:
        """Checks the address. A Client that cannot connect is slow to give up, and prints tracebacks."""
        await (await connect(address, CONNECT_SECONDS, **Security().get_connection_args("client"))).close()

    try:
        with ThreadPoolExecutor(1) as thread:  # the caller's thread may run an event loop already
            thread.submit(asyncio.run, try_connection()).result()
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        hint = (
            "Give the address that `dask scheduler` printed. For tls://, set the client's certificates too."
        )
        raise HostError(f"Could not reach the scheduler at {address}: {error}", hint) from None
    log = logging.getLogger("distributed.client")  # it logs the tracebacks of faults that are handled here
    level = log.level
    log.setLevel(logging.CRITICAL)
    try:
        with Client(address, timeout=CONNECT_SECONDS, set_as_default=False) as client:
            yield client
    finally:
        log.setLevel(level)


def _version() -> str:
    return judging_digest() + engine_digest()


# The rest runs on the workers.


async def _in_thread(call: Callable[..., Any], *args: object) -> Any:
    """Runs the call in a thread, so that the event loop goes on sending heartbeats."""
    try:
        return await asyncio.to_thread(call, *args)
    except OSError as error:  # to the grader, an OSError means that the worker is gone
        raise HostError(str(error)) from None


def _worker(grading: str) -> Worker | None:
    """Returns None if the problems must be sent: for the first time, or since the cache was cleared."""
    worker, cache = _gradings.get(grading, (None, None))
    return worker if cache and not cache.was_cleared else None


def _has(grading: str) -> bool:
    return _worker(grading) is not None


def _install(grading: str, version: str, packed: dict[str, bytes], options: Options) -> None:
    if version != _version():
        raise HostError("It has another version of Gridjudge.")
    cache, sandbox = CacheWatch(), Sandbox.detect()
    problems = {id: unpack(content, sandbox) for id, content in packed.items()}
    for problem in problems.values():
        calibrate(problem, sandbox)
    _gradings[grading] = Worker(problems, sandbox, options), cache
    for old in list(_gradings)[:-MAX_GRADINGS]:
        _forget(old)


def _forget(grading: str) -> None:
    _gradings.pop(grading, None)


def _conditions(grading: str, problem: str, language: str) -> str | None:
    local_worker = _worker(grading)
    return local_worker.conditions(problem, language) if local_worker else None


def _do(job: Job, grading: str) -> Done | None:
    local_worker = _worker(grading)
    if local_worker is None:
        return None
    folder = cache_folder() / "cpu-locks"  # the workers of one machine share it
    folder.mkdir(parents=True, exist_ok=True)
    with shared_cpu_lock(folder) as cpu_lock:
        done = local_worker.do(job, cpu_lock)
    return done if _worker(grading) is local_worker else None  # a cleared cache may have caused its verdict
