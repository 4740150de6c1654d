"""Lets one worker have the machine to itself for a moment.

Workers hold the `running` lock in shared mode. One that wants to be alone takes the `queue` lock, then waits
for `running` in exclusive mode. The others release `running` between two runs, and wait for `queue`.
The kernel releases a dead worker's locks.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fcntl import LOCK_EX, LOCK_NB, LOCK_SH, LOCK_UN, flock
from pathlib import Path

_POLL_S = 0.05


class CpuLock:
    """A lock that does nothing, for a single worker."""

    has_other_workers = False

    def give_way(self) -> None:
        """Pauses while another worker is alone."""

    def with_wait(self, seconds: float) -> "CpuLock":
        """Returns this lock, but `alone` first gives the others up to `seconds` to finish their jobs."""
        return self

    @contextmanager
    def alone(self) -> Iterator[None]:
        yield


class _SharedCpuLock(CpuLock):
    has_other_workers = True

    def __init__(self, queue: int, running: int, wait_s: float = 0) -> None:
        self._queue = queue
        self._running = running
        self._wait_s = wait_s

    def with_wait(self, seconds: float) -> CpuLock:
        return _SharedCpuLock(self._queue, self._running, seconds)

    def give_way(self) -> None:
        if self.has_other_workers:
            self._enter(LOCK_SH)
            flock(self._queue, LOCK_UN)

    @contextmanager
    def alone(self) -> Iterator[None]:
        self._wait_for_the_others()
        self._enter(LOCK_EX)
        self.has_other_workers = False
        try:
            yield
        finally:
            self.has_other_workers = True
            flock(self._running, LOCK_SH)
            flock(self._queue, LOCK_UN)

    def _wait_for_the_others(self) -> None:
        deadline = time.monotonic() + self._wait_s
        flock(self._running, LOCK_UN)
        while time.monotonic() < deadline:
            with suppress(BlockingIOError):
                flock(self._running, LOCK_EX | LOCK_NB)
                return
            time.sleep(_POLL_S)

    def _enter(self, mode: int) -> None:
        flock(self._running, LOCK_UN)
        flock(self._queue, LOCK_EX)
        flock(self._running, mode)


@contextmanager
def shared_cpu_lock(folder: Path) -> Iterator[CpuLock]:
    """Opens the lock that is shared by every thread or process that names the same folder."""
    with (folder / "queue").open("ab") as queue, (folder / "running").open("ab") as running:
        cpu_lock = _SharedCpuLock(queue.fileno(), running.fileno())
        cpu_lock.give_way()
        yield cpu_lock
