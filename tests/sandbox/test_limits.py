"""Every hog here is bounded, and runs to its end where the limits are roomy."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from judge.errors import HostError
from judge.sandbox import self_test
from judge.sandbox.facts import Limits
from judge.sandbox.file_access import FileAccess
from judge.sandbox.fork_server import shared_fork_server
from judge.sandbox.launcher import kernel
from judge.sandbox.launcher.steps import CAN_CHAIN, Chain
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.session import Session
from judge.sandbox.streams import Streams

SPIN = "import time\nwhile time.process_time() < 0.3: pass"
IN_THREADS = """
import hashlib, threading, time
def spin():
    while time.process_time() < 0.3: hashlib.sha256(bytes(1 << 16))
for _ in range(4): threading.Thread(target=spin).start()
"""
IN_THE_KERNEL = "import os, time\nwhile time.process_time() < 0.3: os.urandom(1 << 20)"
HOLD = "import time\nheld = b'x' * (120 << 20)\ntime.sleep(0.5)"
AFTER_MAIN_THREAD = f"""
import _thread, ctypes, os, time
def hog():
    time.sleep(0.05)
    exec({HOLD!r})
    print("done", flush=True)
    os._exit(0)
_thread.start_new_thread(hog, ())
ctypes.CDLL(None).syscall({60 if os.uname().machine == "x86_64" else 93}, 0)
"""
HOGS = {
    "spins": (SPIN, "cpu", {"cpu_ms": 60}),
    "spins in the kernel": (IN_THE_KERNEL, "cpu", {"cpu_ms": 60}),
    "spins in threads": (
        IN_THREADS + "while time.process_time() < 0.3: time.sleep(0.01)",
        "cpu",
        {"cpu_ms": 90},
    ),
    "sleeps": ("import time; time.sleep(0.7)", "wall", {"wall_ms": 60}),
    "stops its timers": ("import signal; signal.signal(14, signal.SIG_IGN)\n" + SPIN, "cpu", {"cpu_ms": 60}),
    "holds memory": (HOLD, "memory", {"memory_kib": 40 << 10}),
    "holds memory with no main thread": (AFTER_MAIN_THREAD, "memory", {"memory_kib": 40 << 10}),
    "prints": ("import os\nfor _ in range(99): os.write(1, bytes(99_999))", "output", {"output_bytes": 1000}),
    "prints errors": (
        "import os\nfor _ in range(99): os.write(2, bytes(99_999))",
        "output",
        {"output_bytes": 1000},
    ),
}


@pytest.mark.parametrize("name", HOGS)
def test_a_hog_is_stopped_before_its_end(name, probe):
    code, limit, limits = HOGS[name]
    code += "\nprint('done')"
    assert probe(Sandbox.unguarded(), code).stdout.endswith(b"done\n")
    for launch in ("forked", "exec"):
        facts = probe(Sandbox.detect(), code, launch, **limits)
        assert (facts.exceeded, facts.stdout.endswith(b"done\n")) == (limit, False)


def test_the_self_test_holds_in_every_sandbox(isolation):
    assert self_test.failed_checks(isolation) == []


def test_the_self_test_notices_missing_restrictions():
    assert self_test.failed_checks(Sandbox("landlock", landlock_abi=0)) == ["reading", "writing"]


def test_threads_are_counted(probe):
    code = "import _thread, time\nfor _ in range({}): _thread.start_new_thread(time.sleep, (1,))\ntime.sleep(0.3)"
    assert probe(Sandbox.detect(), code.format(60)).succeeded
    assert probe(Sandbox.detect(), code.format(200)).exceeded == "threads"


def test_a_compilers_folder_and_children_count(probe):
    files = "import time\nfor n in range(40): open(str(n), 'wb').write(bytes(200_000))\ntime.sleep(1)"
    assert probe(Sandbox.detect(), files, "compiler", output_bytes=1 << 20).exceeded == "disk"
    child = "import os\nos.fork() and os._exit(os.wait()[1])\n"
    assert probe(Sandbox.detect(), child + HOLD, "compiler", memory_kib=40 << 10).status == -signal.SIGKILL
    assert probe(Sandbox.detect(), child + SPIN.replace("0.3", "2"), "compiler", cpu_ms=60).status < 0


def test_memory_is_the_programs_own_however_large_the_judge(probe):
    ballast = b"x" * (200 << 20)
    for launch in ("forked", "exec"):
        assert probe(Sandbox.detect(), "pass", launch).memory_kib < 20 << 10
        assert 50 << 10 < probe(Sandbox.detect(), "b'x' * (50 << 20)", launch).memory_kib < 70 << 10
    del ballast


def test_the_kernels_limits_cannot_be_raised(probe):
    code = "import resource as r\nr.setrlimit(r.RLIMIT_FSIZE, (-1, -1))"
    assert b"not allowed to raise" in probe(Sandbox.detect(), code).stderr


def test_a_program_cannot_pass_for_a_failed_sandbox(probe, inside):
    imitation = "import os\nfor fd in range(2, 64):\n try: os.write(fd, b'cannot start')\n except OSError: pass\nos._exit(127)"
    for launch in ("forked", "exec"):
        assert probe(Sandbox.detect(), imitation, launch).status == 127
    with (
        Session(Sandbox.detect(), FileAccess(str(inside)), {}) as session,
        pytest.raises(HostError, match="cannot start"),
    ):
        session.run([str(inside / "absent")], b"", Limits(1000, 1000, 1 << 16, 1000))


@pytest.mark.skipif(not CAN_CHAIN, reason="this machine forks every job")
def test_after_a_failed_step_nothing_runs(tmp_path):
    def touches(steps):
        pid = Chain(steps, ["/bin/sh", "-c", f": > {tmp_path}/ran"], kernel.ctypes.c_int()).spawn()
        if pid:
            os.waitpid(pid, 0)
        return (tmp_path / "ran").exists()

    assert not touches([kernel.entering_landlock(9999), ("getpid", ())])
    assert touches([("getpid", ())])


def processes_in(folder):
    def is_there(process):
        try:
            return os.readlink(process / "cwd") == str(folder)
        except OSError:
            return False

    return [int(process.name) for process in Path("/proc").glob("[0-9]*") if is_there(process)]


def eventually(condition):
    deadline = time.monotonic() + 8
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def test_a_compiler_leaves_no_process_behind(probe, inside):
    code = "import os, time\nif not os.fork(): os.setpgid(0, 0); os.mkdir('began'); time.sleep(15)\n"
    probe(Sandbox.detect(), code + "while not os.path.exists('began'): time.sleep(0.01)", "compiler")
    assert eventually(lambda: not processes_in(inside))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("kind", ["newest", "bubblewrap"])
def test_no_job_outlives_the_judge(ending, kind, inside):
    code = f"""
from judge.sandbox.session import *
sandbox = Sandbox.detect() if {kind!r} == "newest" else Sandbox("bubblewrap")
session = Session(sandbox, FileAccess({str(inside)!r}, ("/usr/bin", "/bin"), True, True), {{}})
session.run(["/bin/sh", "-c", "/bin/sleep 15 & : > began; /bin/sleep 15"], b"", Limits(20_000, 20_000, 1 << 20, 1 << 20))
"""
    if kind == "bubblewrap" and not any(Path(at, "bwrap").exists() for at in os.get_exec_path()):
        pytest.skip("bubblewrap is not installed")
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.DEVNULL) as judge:
        assert eventually(lambda: (inside / "began").exists() and processes_in(inside))
        judge.send_signal(ending)
    assert eventually(lambda: not processes_in(inside))


def test_with_no_isolation_on_offer_it_refuses(monkeypatch, tmp_path):
    monkeypatch.setattr(kernel, "landlock_abi", lambda: 0)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(HostError, match="no Landlock, and bubblewrap is not installed"):
        Sandbox.detect()
    (tmp_path / "bwrap").touch(0o700)
    assert Sandbox.detect().isolation == "bubblewrap"


def test_a_huge_array_costs_only_the_pages_that_are_touched(probe):
    code = """
import mmap
array = mmap.mmap(-1, 128 << 20, mmap.MAP_PRIVATE)
array.madvise(mmap.MADV_HUGEPAGE)  # as some hosts do for every mapping
for at in range(0, len(array), 2 << 20): array[at] = 1
"""
    if probe(Sandbox.unguarded(), code).memory_kib < 64 << 10:
        pytest.skip("this machine gives no huge pages")
    for launch in ("forked", "exec"):
        facts = probe(Sandbox.detect(), code, launch)
        assert facts.succeeded and facts.memory_kib < 20 << 10


def test_a_crash_is_not_handed_to_a_crash_reporter(probe):
    code = "import resource; print(resource.getrlimit(resource.RLIMIT_CORE))"
    assert probe(Sandbox.detect(), code).stdout == b"(1, 1)\n"  # the one limit that a piped dump heeds


def test_the_watch_works_whatever_signals_the_judge_blocks(probe, monkeypatch):
    monkeypatch.setattr("judge.sandbox.fork_server._shared", {})
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM])
    try:
        assert probe(Sandbox.detect(), "import time; time.sleep(2)", wall_ms=30).exceeded == "wall"
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
        shared_fork_server(True).close()


def test_an_interrupted_run_ends_and_its_reply_is_never_taken_for_another(isolation, inside, monkeypatch):
    def interrupt(*_):
        assert eventually(lambda: (inside / "began").exists())
        raise KeyboardInterrupt

    limits = Limits(20_000, 20_000, 1 << 20, 1 << 20)
    with Session(isolation, FileAccess(str(inside), ("/usr/bin", "/bin"), True, True), {}) as session:
        forked_workers_copy = os.dup(session._channel.fileno())
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Streams, "collect", interrupt)
            session.run(["/bin/sh", "-c", ": > began; /bin/sleep 15"], b"", limits)
        assert eventually(lambda: not processes_in(inside))
        with pytest.raises(OSError):
            session.run(["/bin/true"], b"", limits)
    os.close(forked_workers_copy)
