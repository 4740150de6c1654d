"""Lets one worker have the machine to itself for a moment.

Workers share a lock on the floor. One that wants to be alone shuts the gate and waits for the floor to
empty; the others step off it between two runs, and wait at the gate. A dead worker's locks vanish with it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from fcntl import LOCK_EX, LOCK_SH, LOCK_UN, flock
from pathlib import Path


class CpuLock:
    """Those of a judge that works by itself: it never waits."""

    in_company = False

    def give_way(self) -> None:
        """Pauses while another worker is alone."""

    @contextmanager
    def alone(self) -> Iterator[None]:
        yield


class _SharedCpuLock(CpuLock):
    in_company = True

    def __init__(self, gate: int, floor: int) -> None:
        self._gate = gate
        self._floor = floor

    def give_way(self) -> None:
        if self.in_company:
            self._enter(LOCK_SH)
            flock(self._gate, LOCK_UN)

    @contextmanager
    def alone(self) -> Iterator[None]:
        self._enter(LOCK_EX)
        self.in_company = False
        try:
            yield
        finally:
            self.in_company = True
            flock(self._floor, LOCK_SH)
            flock(self._gate, LOCK_UN)

    def _enter(self, mode: int) -> None:
        flock(self._floor, LOCK_UN)
        flock(self._gate, LOCK_EX)
        flock(self._floor, mode)


@contextmanager
def shared_cpu_lock(folder: Path) -> Iterator[CpuLock]:
    """Takes turns with every thread or process that names the same folder."""
    with (folder / "gate").open("ab") as gate, (folder / "floor").open("ab") as floor:
        cpu_lock = _SharedCpuLock(gate.fileno(), floor.fileno())
        cpu_lock.give_way()
        yield cpu_lock
