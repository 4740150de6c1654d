"""The judge's end of one launcher: sends it commands, and reads back the facts."""

import fcntl
import os
import sys
import tempfile
from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import astuple

from judge.errors import HostError
from judge.sandbox import seccomp
from judge.sandbox.denials import Trace, read_trace
from judge.sandbox.facts import Facts, Limits
from judge.sandbox.file_access import Walls, bubblewrap_options, landlock_grants
from judge.sandbox.fork_server import LAUNCHER, RUNTIME, Parent, hang_up, sandbox_failure, shared_parent
from judge.sandbox.launcher import wire
from judge.sandbox.sandbox import Sandbox

_STDERR_END_BYTES = 32 * 1024


class Script(Struct, frozen=True):
    """Python code, to run in the launcher's own interpreter in place of a command."""

    compiled: bytes  # a marshalled code object
    folder: str  # where it finds its own modules
    imports: Sequence[str] = ()  # standard modules to load once, ahead of every run


class Session:
    """Every run is a fresh process behind the same walls. A session serves one thread."""

    def __init__(
        self, sandbox: Sandbox, walls: Walls, environment: Mapping[str, str], script: Script | None = None
    ) -> None:
        self._confined = sandbox.isolation != "none"
        self._owns_parent = sandbox.isolation == "bubblewrap"
        if self._owns_parent:
            self._parent = Parent(True, bubblewrap_options(walls, sandbox.hidden, [*RUNTIME, str(LAUNCHER)]))
        else:
            self._parent = shared_parent(self._confined)
        self._channel = self._parent.fork_launcher()
        self._send(
            {
                "folder": walls.folder,
                "environment": dict(environment),
                "grants": landlock_grants(walls, sandbox.hidden) if sandbox.landlock_abi else [],
                "landlock_abi": sandbox.landlock_abi,
                "own_files": walls.own_files() if sandbox.landlock_abi else [],
                "job_filter": seccomp.job_filter(walls.compiling) if self._confined else b"",
                "is_group": walls.compiling,
                "is_writing": walls.writable,
                "python": script and astuple(script),
            }
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        hang_up(self._channel)
        if self._owns_parent:
            self._parent.close()

    def run(self, argv: Sequence[str], stdin: bytes, limits: Limits) -> Facts:
        return self._launch(argv, stdin, limits, traced=False)[0]

    def trace(self, argv: Sequence[str], stdin: bytes, limits: Limits) -> Trace:
        """Runs it to see what it is refused. Where the host forbids tracing, nothing is seen."""
        if not self._confined:
            return Trace()
        try:
            return read_trace(*self._launch(argv, stdin, limits, traced=True)[1])
        except HostError:
            return Trace()

    def _launch(self, argv: Sequence[str], stdin: bytes, limits: Limits, traced: bool) -> tuple[Facts, Any]:
        streams = _stream(stdin), _stream(), _stream()
        try:
            self._send((list(argv), astuple(limits), traced), streams)
            status, exceeded, cpu_ms, wall_ms, memory_kib, seen = self._receive()
            out_bytes, error_bytes = (os.lseek(stream, 0, os.SEEK_END) for stream in streams[1:])
            stdout = os.pread(streams[1], min(out_bytes, limits.output_bytes), 0)
            stderr = _both_ends(streams[2], error_bytes) if error_bytes else b""
        except HostError:
            raise
        except BaseException:  # such as Ctrl-C: the job must end, and its reply never pass for the next one's
            hang_up(self._channel)
            raise
        finally:
            for stream in streams:
                os.close(stream)
        if max(out_bytes, error_bytes) > limits.output_bytes:
            exceeded = "output"
        elif memory_kib > limits.memory_kib:
            exceeded = "memory"
        elif cpu_ms > limits.cpu_ms:
            exceeded = "cpu"
        return Facts(status, exceeded, round(cpu_ms, 2), round(wall_ms, 2), memory_kib, stdout, stderr), seen

    def _send(self, message: object, descriptors: Sequence[int] = ()) -> None:
        try:
            wire.send(self._channel, message, descriptors)
        except ConnectionError:
            self._receive()

    def _receive(self) -> Any:
        try:
            reply, _ = wire.receive(self._channel)
        except (EOFError, ConnectionError):
            raise self._parent.failure() from None
        if isinstance(reply, str):
            raise sandbox_failure(reply)
        return reply


def host_kills() -> int:
    """How many processes the kernel has killed for want of memory, in any container, since it started."""
    try:
        with open("/proc/vmstat") as counters:
            return sum(int(line.split()[1]) for line in counters if line.startswith("oom_kill "))
    except OSError:
        return 0


def _stream(content: bytes | None = None) -> int:
    """A file with no name, so that it can be reopened as /dev/stdin or /dev/stdout. Input is sealed."""
    if sys.platform == "linux":
        stream = os.memfd_create("stream", os.MFD_CLOEXEC | os.MFD_ALLOW_SEALING)
    else:
        with tempfile.TemporaryFile() as file:
            stream = os.dup(file.fileno())
    if content is not None:
        os.pwrite(stream, content, 0)
        if sys.platform == "linux":
            fcntl.fcntl(
                stream, fcntl.F_ADD_SEALS, fcntl.F_SEAL_WRITE | fcntl.F_SEAL_GROW | fcntl.F_SEAL_SHRINK
            )
    return stream


def _both_ends(stream: int, size: int) -> bytes:
    if size <= 2 * _STDERR_END_BYTES:
        return os.pread(stream, size, 0)
    return b"\n[...]\n".join(os.pread(stream, _STDERR_END_BYTES, at) for at in (0, size - _STDERR_END_BYTES))
