"""What a run may use, and what it did."""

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

    @property
    def succeeded(self) -> bool:
        return self.status == 0 and self.exceeded is None
