"""The limits that this machine puts on the judge itself. A failure that they cause is not the program's."""

import math
import os
import re
import resource
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import astuple

from judge.errors import HostError
from judge.sandbox.facts import Facts, Limits
from judge.sandbox.launcher import rlimits
from judge.sandbox.launcher.watch import MAX_THREADS

MEMORY_RLIMITS = resource.RLIMIT_DATA, resource.RLIMIT_AS
# What each limit caps, and its option in the shell's `ulimit`.
_RLIMITS = {
    resource.RLIMIT_STACK: ("the stack", "s"),
    resource.RLIMIT_DATA: ("data memory", "d"),
    resource.RLIMIT_AS: ("virtual memory", "v"),
    resource.RLIMIT_CPU: ("CPU time", "t"),
    resource.RLIMIT_FSIZE: ("the size of a file", "f"),
    resource.RLIMIT_NOFILE: ("open files", "n"),
}
# What a compiler, or the driver that started it, says at each limit.
_NO_MEMORY = (
    rb"(?i)out ?of ?memory|memory exhausted|cannot allocate|memory allocation|insufficient memory"
    rb"|(?:could not|failed to) (?:reserve|allocate|map|spawn)|'std::bad_alloc'|temporarily unavailable"
    rb"|create CoreCLR|create.{0,20}thread"
)
_SIGNS = {
    resource.RLIMIT_AS: _NO_MEMORY,
    resource.RLIMIT_DATA: _NO_MEMORY,
    resource.RLIMIT_CPU: rb"CPU time limit exceeded|Killed signal|signal:? (?:9|24|killed)",
    resource.RLIMIT_FSIZE: rb"(?i)file size limit exceeded|file too large|EFBIG|signal:? 25",
    resource.RLIMIT_NOFILE: rb"(?i)too many open files",
    resource.RLIMIT_STACK: rb"(?i)segmentation fault|SIGSEGV|stack overflow|signal:? 11",
}
_NO_NEW_THREAD = re.compile(
    rb"temporarily unavailable|(?:start|create|spawn)\b.{0,20}thread|thread_create|EAGAIN"
)


def hard_limits() -> list[int]:
    return [resource.getrlimit(kind)[1] for kind in _RLIMITS]


def low_hard_limits(limits: Limits) -> dict[int, int]:
    """Returns each of the judge's own hard limits that is lower than what a run should be given."""
    wanted = rlimits.wanted(*astuple(limits))
    return {
        kind: hard
        for kind, hard in zip(_RLIMITS, hard_limits(), strict=True)
        if hard != resource.RLIM_INFINITY and hard < wanted[kind]
    }


def hard_limit_error(kind: int) -> HostError:
    what, option = _RLIMITS[kind]
    return HostError(
        f"The program or its compiler failed, and this machine's limit on {what} is too low for it.",
        f"Start the judge from a shell in which `ulimit -H{option}` says unlimited, and run this again.",
    )


def check_hard_limits(facts: Facts, limits: Limits) -> None:
    """Raises HostError if a compiler may have failed at one of the judge's own hard limits."""
    low = [kind for kind in _SIGNS if kind in low_hard_limits(limits)]
    named = [kind for kind in low if re.search(_SIGNS[kind], facts.stdout + facts.stderr)]
    is_unexplained = facts.exceeded == "wall" or (facts.status < 0 and not facts.exceeded)
    if suspects := named or (low if is_unexplained else []):
        raise hard_limit_error(suspects[0])


def check_thread_room(facts: Facts) -> None:
    """Raises HostError if a run could not start a thread or a process, and the machine may be the cause."""
    if not _NO_NEW_THREAD.search(facts.stderr):
        return
    for kind in MEMORY_RLIMITS:  # each thread reserves a stack
        if resource.getrlimit(kind)[1] != resource.RLIM_INFINITY:
            raise hard_limit_error(kind)
    if not _can_start_threads(MAX_THREADS):
        raise HostError(
            f"This machine has no room for the {MAX_THREADS} threads that a program may start.",
            "Raise `ulimit -u`, or the container's limit on processes, or try fewer --jobs.",
        )


def _can_start_threads(count: int) -> bool:
    release = threading.Event()
    threads = [threading.Thread(target=release.wait) for _ in range(count)]
    try:
        for thread in threads:
            thread.start()
    except RuntimeError:
        return False
    finally:
        release.set()
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join()
    return True


def too_busy() -> HostError:
    return HostError(
        "This machine is too busy to time the program fairly.",
        "Stop other work or try fewer --jobs, and run this again.",
    )


def oom_kills() -> int:
    """Returns how many processes the kernel has killed for lack of memory, in any container, since boot."""
    try:
        with open("/proc/vmstat") as counters:
            return sum(int(line.split()[1]) for line in counters if line.startswith("oom_kill "))
    except OSError:
        return 0


def usable_cores(root: Path = Path("/")) -> int:
    """Returns how many programs can run at once at full speed, within a container's CPU quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, math.floor(min([cores, *_cpu_quotas(root)])))


def _cpu_quotas(root: Path) -> Iterator[float]:
    """Yields the quota, in cores, of this process's control group and of each group above it."""
    try:
        memberships = (root / "proc/self/cgroup").read_text().splitlines()
    except OSError:
        return
    for membership in memberships:
        _, controllers, path = membership.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        files = ["cpu.cfs_quota_us", "cpu.cfs_period_us"] if controllers else ["cpu.max"]  # version 1 or 2
        group = Path(path.lstrip("/"))
        for level in (group, *group.parents):
            folder = root / "sys/fs/cgroup" / controllers / level
            with suppress(OSError, ValueError):  # "max" means that there is no quota
                quota, period = map(int, " ".join((folder / name).read_text() for name in files).split())
                if quota > 0:
                    yield quota / period
