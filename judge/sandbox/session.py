"""The judge's end of one launcher: sends it commands, and reads back the facts."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import astuple

from judge.errors import HostError
from judge.sandbox import seccomp
from judge.sandbox.denials import Trace, read_trace
from judge.sandbox.facts import Facts, Limits
from judge.sandbox.file_access import FileAccess, bubblewrap_options, landlock_grants
from judge.sandbox.fork_server import (
    LAUNCHER,
    RUNTIME,
    ForkServer,
    hang_up,
    sandbox_failure,
    shared_fork_server,
)
from judge.sandbox.host import too_busy
from judge.sandbox.launcher import wire
from judge.sandbox.launcher.recursion import FREES_RECURSIVELY
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.streams import Streams


class Script(Struct, frozen=True):
    """Python code, to run in the launcher's own interpreter in place of a command."""

    compiled: bytes  # a marshalled code object
    folder: str  # where it finds its own modules
    imports: Sequence[str] = ()  # standard modules to load once, ahead of every run
    files: Sequence[str] = ()  # its own, which may take the name of a standard module


class Session:
    """Runs commands, each in a fresh process with the same restrictions. A session serves one thread."""

    def __init__(
        self,
        sandbox: Sandbox,
        access: FileAccess,
        environment: Mapping[str, str],
        script: Script | None = None,
    ) -> None:
        self._confined = sandbox.isolation != "none"
        self._frees_recursively = script is not None and FREES_RECURSIVELY
        self._owns_server = sandbox.isolation == "bubblewrap"
        if self._owns_server:
            self._server = ForkServer(
                True, bubblewrap_options(access, sandbox.hidden, [*RUNTIME, str(LAUNCHER)])
            )
        else:
            self._server = shared_fork_server(self._confined)
        self._channel = self._server.fork_launcher()
        self._send(
            {
                "folder": access.folder,
                "environment": dict(environment),
                "grants": landlock_grants(access, sandbox.hidden) if sandbox.landlock_abi else [],
                "landlock_abi": sandbox.landlock_abi,
                "own_files": access.own_files() if sandbox.landlock_abi else [],
                "job_filter": seccomp.job_filter(access.compiling) if self._confined else b"",
                "is_group": access.compiling,
                "is_writing": access.writable,
                "python": script and astuple(script),
            }
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        hang_up(self._channel)
        if self._owns_server:
            self._server.close()

    def run(self, argv: Sequence[str], stdin: bytes, limits: Limits) -> Facts:
        facts = self._launch(argv, stdin, limits)[0]
        if facts.exceeded == "memory" and self._frees_recursively:
            # The memory may be stack that Python used to free a long list, and that it can do without.
            shallow = self._launch(argv, stdin, limits, shallow=True)[0]
            if shallow.succeeded and b"RecursionError" not in shallow.stderr:
                return shallow
        return facts

    def trace(self, argv: Sequence[str], stdin: bytes, limits: Limits) -> Trace:
        """Runs a command to see what it is denied. Where the host forbids tracing, the trace is empty."""
        if not self._confined:
            return Trace()
        try:
            facts, seen = self._launch(argv, stdin, limits, traced=True)
            return read_trace(facts, *seen)
        except HostError:
            return Trace()

    def _launch(
        self, argv: Sequence[str], stdin: bytes, limits: Limits, traced: bool = False, shallow: bool = False
    ) -> tuple[Facts, Any]:
        streams = Streams(stdin, limits.output_bytes)
        try:
            self._send((list(argv), astuple(limits), traced, shallow), streams.for_job)
            streams.collect(self._channel.fileno())
            if streams.is_over_limit:
                self._send(None)  # stops the job
            status, exceeded, cpu_ms, wall_ms, queued_ms, memory_kib, seen = self._receive()
        except HostError:
            raise
        except BaseException:  # such as Ctrl-C: the job must end, and its reply never pass for the next one's
            hang_up(self._channel)
            raise
        finally:
            streams.close()
        if exceeded == "starved":
            raise too_busy()
        if streams.is_over_limit:
            exceeded = "output"
        elif memory_kib > limits.memory_kib:
            exceeded = "memory"
        elif cpu_ms > limits.cpu_ms:
            exceeded = "cpu"
        measured = round(cpu_ms, 2), round(wall_ms, 2), memory_kib
        outputs = streams.stdout.content(), streams.stderr.content()
        return Facts(status, exceeded, *measured, *outputs, queued_ms=round(queued_ms, 2)), seen

    def _send(self, message: object, descriptors: Sequence[int] = ()) -> None:
        try:
            wire.send(self._channel, message, descriptors)
        except ConnectionError:
            self._receive()

    def _receive(self) -> Any:
        try:
            reply, _ = wire.receive(self._channel)
        except (EOFError, ConnectionError):
            raise self._server.failure() from None
        if isinstance(reply, str):
            raise sandbox_failure(reply)
        return reply
