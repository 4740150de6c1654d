"""The fork server. It forks a launcher for each program, and that forks a process for each test."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import ctypes
import gc
import os
import sys
from _socket import socket

from . import kernel, rlimits, script, stack_allowance, trace, wire
from .steps import CAN_CHAIN, Chain, Steps
from .watch import TICK_S, Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

_SETUP_FAILED = 127
_KIB_PER_RSS_UNIT = 1 / 1024 if sys.platform == "darwin" else 1


def main() -> NoReturn:
    """Drops the rights that no job may have, then forks a launcher for each channel that it is sent."""
    judge = socket(fileno=int(sys.argv[1]))
    os.environ.clear()
    rlimits.allow_all_threads()
    # The judge's own signal settings came through exec. A blocked SIGALRM would stop the watch.
    _signal.pthread_sigmask(_signal.SIG_SETMASK, ())
    try:
        shared_filter, _ = wire.receive(judge)
        if shared_filter:
            kernel.drop_privileges()
            kernel.forbid_inspection()
            kernel.use_small_pages()
            allowed = kernel.Filter(shared_filter)
            Steps(allowed.steps(ctypes.c_int())).take()
        _signal.signal(_signal.SIGCHLD, _signal.SIG_IGN)
        gc.freeze()  # a collection in a launcher would copy every page
        while True:
            _, (channel,) = wire.receive(judge)
            if os.fork() == 0:
                judge.close()
                _serve(socket(fileno=channel))
            os.close(channel)
    except (EOFError, ConnectionError):
        os._exit(0)


def _serve(channel: socket) -> NoReturn:
    _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)
    os.set_inheritable(channel.fileno(), False)
    try:
        launcher = Launcher(channel, **wire.receive(channel)[0])
        while True:
            request, streams = wire.receive(channel)
            if request:  # an empty one asks to stop a job, which has ended by now
                wire.send(channel, launcher.run(streams, *request))
    except OSError as error:
        wire.send(channel, str(error))
    os._exit(0)


class Launcher:
    def __init__(
        self,
        channel: socket,
        folder: str,
        environment: dict[str, str],
        grants: list[tuple[str, str]],
        landlock_abi: int,
        own_files: list[str],
        job_filter: bytes,
        is_group: bool,
        is_writing: bool,
        python: tuple[bytes, str, list[str], list[str]] | None,
    ) -> None:
        os.chdir(folder)
        os.environ.update(environment)
        self._is_group, self._own_files = is_group, own_files
        self._ruleset = kernel.landlock_ruleset(landlock_abi, grants) if landlock_abi else None
        self._filter = kernel.Filter(job_filter) if job_filter else None
        self._has_stack_allowance = bool(python) and stack_allowance.IS_NEEDED
        self._watch = Watch(channel, is_group, is_writing, self._has_stack_allowance)
        # Closed before a job's code runs, so a set-up error cannot be imitated.
        self._setup_errors, self._error_writer = os.pipe()
        os.set_blocking(self._setup_errors, False)
        _signal.signal(_signal.SIGALRM, self._watch.tick)
        self._code = script.prepare(*python) if python else None
        if not python:  # Python ignores these two, and that would survive exec
            _signal.signal(_signal.SIGPIPE, _signal.SIG_DFL)
            _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)
        self._pid = ctypes.c_int()
        self._planned_for: object = None
        self._chain: Chain | None = None

    def run(
        self,
        streams: list[int],
        argv: list[str],
        limits: tuple[float, float, int, int],
        traced: bool,
        shallow: bool,
    ) -> Any:
        if self._planned_for != (streams, argv, limits):
            self._plan(streams, argv, limits)
        pid = self._chain.spawn() if self._chain and not traced else None
        if pid is None:  # a chain that failed is not used again: the same steps, taken here, say why
            self._chain = self._chain if traced else None
            if (pid := os.fork()) == 0:
                self._become_job(argv, limits[2], traced, shallow)
        self._watch.start(pid, limits)
        _signal.setitimer(_signal.ITIMER_REAL, TICK_S, TICK_S)
        status, usage, seen = trace.follow(pid) if traced else (*os.wait4(pid, 0)[1:], None)
        _signal.setitimer(_signal.ITIMER_REAL, 0)
        wall_ms = self._watch.stop()
        for stream in streams:
            os.close(stream)
        status = os.waitstatus_to_exitcode(status)
        if status == _SETUP_FAILED and (error := self._setup_error()):
            return error
        cpu_ms = (usage.ru_utime + usage.ru_stime) * 1000
        exceeded = self._watch.exceeded
        if exceeded in ("wall", "starved") and status != -_signal.SIGKILL:  # it ended by itself first
            exceeded = None
        queued_ms = max(0, wall_ms - cpu_ms - self._watch.slept_ms)
        memory_kib = self._watch.charged_kib(int(usage.ru_maxrss * _KIB_PER_RSS_UNIT))
        return status, exceeded, cpu_ms, wall_ms, queued_ms, memory_kib, seen

    def _plan(self, streams: list[int], argv: list[str], limits: tuple[float, float, int, int]) -> None:
        """Prepares the steps that turn a child of the launcher into a job."""
        steps: list[kernel.Step] = [("dup2", (stream, number)) for number, stream in enumerate(streams)]
        steps += [("close", (stream,)) for stream in streams]
        if self._is_group:
            steps.append(("setpgid", (0, 0)))
        if self._ruleset is not None:
            # The streams came on the lowest free descriptors, so the next opens are given those.
            self._granted = [kernel.OwnFile(path, streams[at]) for at, path in enumerate(self._own_files)]
            steps += [step for file in self._granted for step in file.granting(self._ruleset)]
            steps.append(kernel.entering_landlock(self._ruleset))
        if self._filter:
            steps += [kernel.DYING_WITH_PARENT, *self._filter.steps(self._pid)]
        self._rlimits = rlimits.for_job(*limits, bool(self._filter), self._has_stack_allowance)
        steps += [("setrlimit", (kind, ctypes.addressof(pair))) for kind, pair in self._rlimits.items()]
        # As after exec: where /proc has hidepid, the watch could not see the job otherwise.
        # A chain must not take this step, as it shares the launcher's memory.
        self._steps = Steps([kernel.BECOMING_INSPECTABLE, *steps] if self._filter else steps)
        self._chain = Chain(steps, argv, self._pid) if CAN_CHAIN and self._code is None else None
        self._planned_for = streams, argv, limits

    def _become_job(self, argv: list[str], memory_kib: int, traced: bool, shallow: bool) -> NoReturn:
        try:
            if traced:
                trace.submit()
            self._pid.value = os.getpid()
            self._steps.take()
            if self._code is None:
                os.execv(argv[0], argv)
            os.closerange(3, rlimits.MAX_DESCRIPTORS)
        except BaseException as error:
            os.write(self._error_writer, f"cannot start {argv[0]}: {error}".encode())
            os._exit(_SETUP_FAILED)
        try:
            script.run(*self._code, argv, memory_kib, shallow)
        finally:
            os._exit(1)

    def _setup_error(self) -> str:
        try:
            return os.read(self._setup_errors, 4096).decode()
        except BlockingIOError:
            return ""
