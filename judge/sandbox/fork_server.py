"""Starts the small interpreter from which launchers are forked."""

import os
import resource
import shutil
import subprocess
import sys
import threading
from _socket import SHUT_RDWR, socket, socketpair
from contextlib import suppress
from pathlib import Path

from judge.errors import HostError
from judge.sandbox import seccomp
from judge.sandbox.launcher import wire

INTERPRETER = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
LAUNCHER = Path(__file__).resolve().with_name("launcher")
# The interpreter, its standard library with the shared libraries beside that, and conda's time zones.
RUNTIME = (INTERPRETER, str(Path(os.__file__).resolve().parent.parent), f"{sys.base_prefix}/share/zoneinfo")

_BOOT = f"import sys; sys.path.insert(0, {str(LAUNCHER.parent)!r}); from launcher.main import main; main()"
# A fixed hash seed makes the order of a set, and so the verdict, the same on every run.
# With LD_BIND_NOW, each forked job need not look up again the C functions that it is the first to call.
_ENVIRONMENT = {"LANG": "C.UTF-8", "PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "LD_BIND_NOW": "1"}


class ForkServer:
    """The process that forks launchers. It ends once it is closed, or once the judge is gone."""

    def __init__(self, confined: bool, bubblewrap: list[str] | None = None) -> None:
        self._channel, theirs = socketpair()
        # A forked Python job inherits stream objects that remember whether they can seek.
        # So the server's outputs are pipes, as a job's are.
        self._errors, output = os.pipe()
        os.set_blocking(self._errors, False)
        self._lock = threading.Lock()
        # Room for the main stack is laid out at exec, and a forked Python job has no exec of its own.
        ceiling = resource.getrlimit(resource.RLIMIT_STACK)[1]
        stack = "unlimited" if ceiling == resource.RLIM_INFINITY else ceiling // 1024
        command = ["/bin/sh", "-c", f'ulimit -S -s {stack}; exec "$@"', "sh"]
        if bubblewrap:
            command += [shutil.which("bwrap") or "bwrap", *bubblewrap]
        self._process = subprocess.Popen(
            [*command, INTERPRETER, "-sSP", "-c", _BOOT, str(theirs.fileno())],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=[theirs.fileno()],
            env=_ENVIRONMENT,
            cwd="/",
            start_new_session=True,  # Ctrl-C is for the judge; launchers outlive it long enough to clean up
        )
        theirs.close()
        os.close(output)
        self._reason = "its launcher was killed"
        self._send(seccomp.shared_filter() if confined else b"")

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def fork_launcher(self) -> socket:
        ours, theirs = socketpair()
        try:
            self._send(None, theirs.fileno())
        finally:
            theirs.close()
        return ours

    def failure(self) -> HostError:
        with suppress(BlockingIOError):
            said = os.read(self._errors, 1 << 16).decode(errors="replace").strip()
            self._reason = said.rpartition("\n")[2] or self._reason
        return sandbox_failure(self._reason)

    def close(self) -> None:
        hang_up(self._channel)
        self._process.wait()
        os.close(self._errors)

    def _send(self, message: bytes | None, *descriptors: int) -> None:
        try:
            with self._lock:
                wire.send(self._channel, message, descriptors)
        except ConnectionError:
            raise self.failure() from None


def sandbox_failure(reason: str) -> HostError:
    return HostError(f"The sandbox failed: {reason}", "`judge doctor` says what works and how to fix it.")


def hang_up(channel: socket) -> None:
    """Ends a connection. Closing is not enough while a process that the judge has forked holds a copy."""
    with suppress(OSError):
        channel.shutdown(SHUT_RDWR)
    channel.close()


_shared: dict[tuple[int, bool], ForkServer] = {}
_sharing = threading.Lock()
# A process forked while another thread held the lock would wait for it for ever.
os.register_at_fork(
    before=_sharing.acquire, after_in_parent=_sharing.release, after_in_child=_sharing.release
)


def shared_fork_server(confined: bool) -> ForkServer:
    """Returns this process's fork server, which is started when it is first needed."""
    key = os.getpid(), confined
    with _sharing:
        if key not in _shared or not _shared[key].is_alive:
            _shared[key] = ForkServer(confined)
        return _shared[key]
