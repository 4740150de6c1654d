"""Keeps the larger C stack of Python 3.13 and later from costing a program its verdict.

Both free a long linked list recursively, and 3.14 takes twice the stack for a call through `@cache`.
So there the main thread's stack may go past the memory limit, by up to half of it. The watch measures the
stack, and nothing else can use the allowance.
"""

import _signal  # type: ignore[import-not-found]
import resource
import sys

IS_NEEDED = sys.version_info >= (3, 13) and sys.platform == "linux"


def max_kib(memory_kib: int) -> int:
    return memory_kib // 2


def resident_kib(pid: int) -> int:
    """Returns how much of its main thread's stack a process has touched, or 0 if that cannot be read."""
    try:
        with open(f"/proc/{pid}/smaps", "rb") as file:
            stack = file.read().rsplit(b" [stack]\n", 1)[1]
        return int(stack.split(b"\nRss:", 1)[1].split(None, 1)[0])
    except (OSError, IndexError, ValueError):
        return 0


def pause_if_over(memory_kib: int) -> None:
    """Stops the calling job until the watch has measured its stack, which is gone once the job has ended."""
    if IS_NEEDED and resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > memory_kib:
        _signal.raise_signal(_signal.SIGSTOP)
