"""Charges a job on Python 3.14 or later for half of its stacks.

There a call through C, as in `@cache`, takes twice the stack that it takes on 3.11 to 3.13. So each stack is
twice as large, and the watch subtracts half of what they hold. Everything else counts in full.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import resource
import sys

from . import kernel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

IS_NEEDED = sys.version_info >= (3, 14) and sys.platform == "linux"
FACTOR = 2 if IS_NEEDED else 1
_MAX_ENLARGED_BYTES = 1 << 30  # a small machine may refuse to reserve more

memory_limit_kib = 0  # set in the job


class StackAllowance:
    """The memory that one job is not charged for. The watch measures it."""

    def __init__(self, memory_kib: int) -> None:
        self._memory_kib, self._allowed_kib = memory_kib, 0

    def is_over_limit(self, thread: int) -> bool:
        """Measures the job through one of its threads that has not ended."""
        peak_kib = _kib(_read(f"/proc/{thread}/status"), b"\nVmHWM:")
        if peak_kib <= self._memory_kib:
            return False
        resident_kib, stacks_kib = _resident_and_stacks_kib(thread)
        allowed_kib = stacks_kib - stacks_kib // FACTOR
        self._allowed_kib = max(self._allowed_kib, allowed_kib)
        # The first also catches a peak between two looks. The second holds once a thread has ended.
        return max(peak_kib - self._allowed_kib, resident_kib - allowed_kib) > self._memory_kib

    def charged_kib(self, peak_kib: int) -> int:
        """Returns the memory that counts. A job that is within its limit only by the allowance is at it."""
        return max(peak_kib - self._allowed_kib, min(peak_kib, self._memory_kib))


def with_larger_stacks(set_size: Callable[[int], int]) -> Callable[[int], int]:
    """Wraps `threading.stack_size`."""
    asked = 0

    def stack_size(size: int = 0, /) -> int:
        nonlocal asked
        set_size(size)  # raises if it is not valid
        set_size(max(size, min(size * FACTOR, _MAX_ENLARGED_BYTES)))
        previous, asked = asked, size
        return previous

    return stack_size


def mark(top: int, size_bytes: int) -> None:
    """Marks a thread's stack, which then has the flag `dd` in /proc/PID/smaps."""
    if IS_NEEDED:
        kernel.exclude_from_dumps(top - size_bytes, size_bytes)


def pause_if_over() -> None:
    """Stops the job until the watch has measured it. A thread's stack is gone once the thread has ended."""
    if IS_NEEDED and resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > memory_limit_kib:
        _signal.raise_signal(_signal.SIGSTOP)


def _resident_and_stacks_kib(thread: int) -> tuple[int, int]:
    resident_kib = stacks_kib = mapping_kib = 0
    is_main_stack = False
    for line in _read(f"/proc/{thread}/smaps").splitlines():
        if line.endswith(b" [stack]"):  # the first line of a mapping
            is_main_stack = True
        elif line.startswith(b"Rss:"):
            mapping_kib = _kib(line, b":")
        elif line.startswith(b"VmFlags:"):  # its last line
            resident_kib += mapping_kib
            if is_main_stack or b"dd" in line.split():
                stacks_kib += mapping_kib
            is_main_stack = False
    return resident_kib, stacks_kib


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:  # the job has ended
        return b""


def _kib(text: bytes, label: bytes) -> int:
    return int(text.partition(label)[2].partition(b"kB")[0] or 0)
