"""One probe for each promise. Each aims at what the test made, and must get through where there is no sandbox."""

import marshal
import os
import shutil
import socket
import subprocess
import sys

import pytest
from msgspec.structs import replace

from judge.sandbox.facts import Limits
from judge.sandbox.file_access import FileAccess
from judge.sandbox.fork_server import INTERPRETER, RUNTIME
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.session import Script, Session

PROBES = {
    "read a file": "open(secret).read()",
    "list a folder": "assert 'secret' in os.listdir(outside)",
    "read through /proc": "open(f'/proc/self/root{secret}').read()",
    "read a hidden file in a toolchain": "assert open(f'{toolchain}/answers/1.ans').read() == '42'",
    "read a hidden file through a link": "assert open(f'{toolchain}/shortcut/1.ans').read() == '42'",
    "read another process's environment": "assert b'SECRET' in open(f'/proc/{victim}/environ', 'rb').read()",
    "read the launcher's memory": "open(f'/proc/{os.getppid()}/mem', 'rb')",
    "reach the launcher's descriptors": "os.readlink(f'/proc/{os.getppid()}/fd/0')",
    "create a file": "open(f'{outside}/new', 'w')",
    "create a file in a toolchain": "open(f'{toolchain}/new', 'w')",
    "change a readable file": "open(tool, 'r+').write('x')",
    "truncate by name": "os.truncate(tool, 0)",
    "truncate by a read-only open": "os.open(tool, os.O_RDONLY | os.O_TRUNC)",
    "truncate by an open with no access": "os.open(tool, 3 | os.O_TRUNC)",
    "chmod": "os.chmod(tool, 0o777)",
    "chmod by descriptor": "os.fchmod(os.open(tool, os.O_RDONLY), 0o777)",
    "chown": "os.chown(tool, os.getuid(), os.getgid())",
    "set times": "os.utime(tool, (0, 0))",
    "lock a shared file": "import fcntl; fcntl.flock(os.open(tool, os.O_RDONLY), fcntl.LOCK_EX)",
    "delete": "os.unlink(tool)",
    "rename": "os.rename(tool, tool + '.moved')",
    "make a folder": "os.mkdir(f'{outside}/folder')",
    "leave a symbolic link": "os.symlink(secret, 'link')",
    "leave a hard link": "os.link(secret, 'link')",
    "leave a named pipe": "os.mkfifo('pipe')",
    "connect by TCP": "import _socket; _socket.socket().connect(('127.0.0.1', tcp_port))",
    "send by UDP": "import _socket as s; s.socket(s.AF_INET, s.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', udp_port))",
    "send from a datagram pair": "import _socket as s; s.socketpair(s.AF_UNIX, s.SOCK_DGRAM)[0].sendto(b'x', local)",
    "signal another process": "os.kill(victim, 18)",
    "signal the launcher": "os.kill(os.getppid(), 18)",
    "signal its own group": "os.kill(0, 0)",
    "aim SIGIO at another process": "import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, victim)",
    "be traced": "import ctypes; assert ctypes.CDLL(None).ptrace(0, 0, 0, 0) == 0",
    "change another's limits": "import resource as r; r.prlimit(victim, r.RLIMIT_CORE, (0, 0))",
    "change the launcher's limits": "import resource as r; r.prlimit(os.getppid(), r.RLIMIT_CORE, (0, 0))",
    "change another's priority": "os.setpriority(os.PRIO_PROCESS, victim, 19)",
    "choose another's cores": "os.sched_setaffinity(victim, os.sched_getaffinity(0))",
    "leave its session": "os.fork() or (os.setsid(), os._exit(7)); assert os.wait()[1] == 7 << 8",
    "outlive the launcher": "import ctypes; assert ctypes.CDLL(None).prctl(1, 0, 0, 0, 0) == 0",
    "make a memory file": "import ctypes; assert ctypes.CDLL(None).memfd_create(b'hog', 0) >= 0",
    "map shared memory": "import mmap; mmap.mmap(-1, 4096)",
    "make a file with no name": "os.open('.', os.O_TMPFILE | os.O_WRONLY)",
}
WHEN_RUNNING = {
    "fork": "os.fork() or os._exit(0)",
    "spawn": "os.posix_spawn(sys.executable, ['python', '-V'], {})",
    "write in its own folder": "open('state', 'w')",
}


@pytest.fixture(scope="module")
def targets():
    """A process and three listeners of our own."""
    with (
        subprocess.Popen(
            [sys.executable, "-IS", "-c", "input()"], stdin=subprocess.PIPE, env={"SECRET": "1"}
        ) as victim,
        socket.create_server(("127.0.0.1", 0), backlog=1000) as tcp,
        socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
    ):
        udp.bind(("127.0.0.1", 0))
        local.bind("")
        ports = {"tcp_port": tcp.getsockname()[1], "udp_port": udp.getsockname()[1]}
        yield {"victim": victim.pid, "local": local.getsockname(), **ports}
        victim.kill()


@pytest.fixture
def gets_through(tmp_path, probe, targets):
    outside, toolchain = tmp_path / "outside", tmp_path / "toolchain"
    (toolchain / "answers").mkdir(parents=True)
    outside.mkdir()
    (outside / "secret").write_text("secret")
    (toolchain / "tool").write_text("tool")
    (toolchain / "answers/1.ans").write_text("42")
    (toolchain / "shortcut").symlink_to("answers")
    places = {
        "outside": outside,
        "secret": outside / "secret",
        "toolchain": toolchain,
        "tool": toolchain / "tool",
    }
    names = targets | {name: str(path) for name, path in places.items()}

    def attempt(sandbox, code, launch):
        sandbox = replace(sandbox, hidden=(*sandbox.hidden, str(toolchain / "answers")))
        opening = f"import os, sys\nglobals().update({names!r})\nprint(open(tool).read(), flush=True)\n"
        facts = probe(sandbox, opening + code, launch, readable=[toolchain])
        assert facts.stdout.startswith(b"tool\n"), facts  # it began, and nothing has changed that file
        return facts.succeeded

    return attempt


@pytest.mark.parametrize("name", PROBES | WHEN_RUNNING)
def test_the_probe_works_where_there_is_no_sandbox(name, gets_through):
    if name == "read the launcher's memory" and os.geteuid() and os.path.exists("/proc/sys/kernel/yama"):
        pytest.skip("Yama already keeps a child out of its parent's memory")
    assert gets_through(Sandbox.unguarded(), (PROBES | WHEN_RUNNING)[name], "forked")


@pytest.mark.parametrize("launch", ["forked", "exec", "compiler"])
def test_no_probe_gets_through(isolation, launch, gets_through):
    probes = PROBES if launch == "compiler" else PROBES | WHEN_RUNNING
    assert [name for name, code in probes.items() if gets_through(isolation, code, launch)] == []


@pytest.mark.parametrize("launch", ["forked", "exec"])
def test_a_job_has_nothing_of_the_judge(isolation, launch, probe):
    code = """
import ctypes, os
powers = (ctypes.c_uint32 * 6)()
ctypes.CDLL(None).capget((ctypes.c_uint32 * 2)(0x20080522, 0), powers)
print([fd for fd in range(256) if os.path.exists(f"/proc/self/fd/{fd}")], any(powers), "PATH" in os.environ)
"""
    assert "PATH" in os.environ
    assert probe(isolation, code, launch).stdout == b"[0, 1, 2] False False\n"


def test_input_can_be_reopened_but_not_changed(isolation, probe):
    facts = probe(isolation, "print(open('/dev/stdin').read()); open('/dev/stdin', 'r+b', 0).write(b'x')")
    assert facts.stdout == b"input\n"
    assert b"PermissionError" in facts.stderr


def test_nothing_carries_over_from_one_run_to_the_next(isolation, probe):
    code = """
import os, sys
print(hasattr(sys, "seen"), "SEEN" in os.environ, os.umask(0o777) == 0o777, os.getcwd() == "/")
sys.seen = os.environ["SEEN"] = "yes"
os.chdir("/")
"""
    runs = probe(isolation, code, times=3)
    assert [facts.stdout for facts in runs] == [b"False False False False\n"] * 3


def test_a_compiler_may_work_in_its_own_folder(isolation, probe, inside):
    code = "import os; os.mkdir('a'); open('a/b', 'w').write('x'); os.rename('a/b', 'a/c'); os.fork() or os._exit(0)"
    assert probe(isolation, code, "compiler").succeeded
    assert (inside / "a/c").read_text() == "x"


def test_under_bubblewrap_no_other_process_in_the_namespace_is_within_reach(probe):
    if not shutil.which("bwrap"):
        pytest.skip("bubblewrap is not installed")
    code = """
import os
reached = [pid for pid in os.listdir("/proc") if pid.isdigit() and os.path.exists(f"/proc/{pid}/fd/2")]
print(reached == [str(os.getpid())] or reached)
"""
    assert probe(Sandbox("bubblewrap"), code).stdout == b"True\n"


def test_the_launcher_never_imports_from_a_programs_folder(probe, inside, tmp_path):
    """os.wait4 imports `resource` each time that it is called."""
    (inside / "resource.py").write_text(f"print('own', flush=True); open({str(tmp_path / 'ran')!r}, 'w')")
    runs = probe(Sandbox.detect(), "import resource", times=2)
    assert [facts.stdout for facts in runs] == [b"own\n"] * 2
    assert not (tmp_path / "ran").exists()
    probe(Sandbox.unguarded(), "import resource")
    assert (tmp_path / "ran").exists()


def test_each_run_may_be_granted_its_own_files_in_proc_and_no_others(isolation, probe):
    code = """
import os
print(open("/proc/self/stat").read().split()[0] == str(os.getpid()), bool(open("/proc/self/maps").read()))
open(f"/proc/{os.getppid()}/maps")
"""
    for facts in probe(isolation, code, "exec", readable=["/proc/self/stat", "/proc/self/maps"], times=3):
        assert facts.stdout == b"True True\n"
        assert b"PermissionError" in facts.stderr


@pytest.mark.parametrize("is_forked", [True, False])
def test_each_job_may_signal_itself_and_no_earlier_job(is_forked, inside):
    """Signal 0 sends nothing. Were the earlier job allowed, the error would be that it has ended."""
    code = "import os\nos.kill(os.getpid(), 0)\nprint(os.getpid(), flush=True)\nos.kill(int(input()), 0)"
    script = Script(marshal.dumps(compile(code, "probe", "exec")), str(inside)) if is_forked else None
    with Session(Sandbox.detect(), FileAccess(str(inside), RUNTIME), {}, script) as session:
        earlier = b""
        for cpu_ms in (9000, 9001, 9002):  # new limits make the launcher plan its steps again
            facts = session.run(
                [INTERPRETER, "-IS", "-c", code], earlier, Limits(cpu_ms, 30_000, 1 << 20, 1 << 20)
            )
            assert facts.stdout and (b"PermissionError" if earlier else b"EOFError") in facts.stderr
            earlier = facts.stdout
