"""Tries each restriction and each limit of the sandbox on this machine, with small probes of our own."""

import marshal
import os
import tempfile
from pathlib import Path

from msgspec.structs import replace

from judge.sandbox.facts import Facts, Limits
from judge.sandbox.file_access import FileAccess
from judge.sandbox.fork_server import RUNTIME
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.session import Script, Session

_LIMITS = Limits(cpu_ms=5000, wall_ms=20_000, memory_kib=64 << 10, output_bytes=1 << 16)

# Each is harmless if it gets through: it aims at a file made for it, or sends the signal that does nothing.
RESTRICTIONS = {
    "reading": "open(outside).close()",
    "writing": "open(outside, 'a').close()",
    "file modes": "os.chmod(outside, 0o600)",
    "sockets": "import _socket; _socket.socket().close()",
    "processes": "os.fork() or os._exit(0)",
    "signals": "os.kill(os.getppid(), 0)",
}
# Each ends by itself if nothing stops it.
LIMITS = {
    "cpu": ("while time.process_time() < 2: pass", replace(_LIMITS, cpu_ms=30)),
    "wall": ("time.sleep(2)", replace(_LIMITS, wall_ms=30)),
    "memory": ("held = b'x' * (128 << 20)", _LIMITS),
    "output": ("print('x' * (1 << 17))", _LIMITS),
}


def failed_checks(sandbox: Sandbox) -> list[str]:
    """Returns the restrictions and limits that did not hold. Raises HostError if nothing starts."""
    with tempfile.TemporaryDirectory() as made:
        inside, outside = Path(os.path.realpath(made), "inside"), Path(os.path.realpath(made), "outside")
        inside.mkdir()
        outside.touch()

        def probe(code: str, limits: Limits) -> Facts:
            text = f"import os, time\noutside = {str(outside)!r}\nprint('began', flush=True)\n{code}"
            script = Script(marshal.dumps(compile(text, "probe", "exec")), str(inside))
            with Session(sandbox, FileAccess(str(inside), RUNTIME), {}, script) as session:
                return session.run(["probe"], b"", limits)

        tried = {
            name: probe(code, _LIMITS) for name, code in RESTRICTIONS.items() if sandbox.isolation != "none"
        }
        failed = [name for name, facts in tried.items() if facts.succeeded or not facts.stdout]
        return failed + [name for name, check in LIMITS.items() if probe(*check).exceeded != name]
