"""What a run may use, and what it did."""

import signal
from typing import Literal

from msgspec import Struct


class Limits(Struct, frozen=True):
    cpu_ms: float
    wall_ms: float
    memory_kib: int
    output_bytes: int  # for standard output, and for standard error


class Facts(Struct, frozen=True):
    status: int  # the exit status, or minus the signal that ended the process
    exceeded: Literal["cpu", "wall", "memory", "output", "threads", "disk"] | None
    cpu_ms: float  # all threads, user and system
    wall_ms: float
    memory_kib: int  # peak resident size
    stdout: bytes
    stderr: bytes  # its start and its end, where it is long
    files: dict[str, bytes] = {}  # what a run that was given files added to its folder
    queued_ms: float = 0  # ready to run, but without a core
    thread_failed: bool = False  # an uncaught error ended a thread, and the process went on

    @property
    def succeeded(self) -> bool:
        return self.status == 0 and self.exceeded is None


_SIGNALS: dict[int, str] = {
    signal.SIGSEGV: "segmentation fault",
    signal.SIGBUS: "bus error",
    signal.SIGABRT: "aborted",
    signal.SIGFPE: "arithmetic error, such as a division by zero",
    signal.SIGILL: "illegal instruction or a failed runtime check",
    signal.SIGTRAP: "a failed runtime check",
    signal.SIGSYS: "a system call that the sandbox forbids",
}


def describe_exit(facts: Facts) -> str:
    if facts.exceeded == "threads":
        return "too many threads"
    if facts.exceeded == "disk":
        return "too much written to disk"
    if facts.thread_failed:
        return "an uncaught error in a thread"
    if facts.status >= 0:
        return f"exit status {facts.status}"
    return _SIGNALS.get(-facts.status, f"killed by signal {-facts.status}")
