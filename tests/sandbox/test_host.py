"""A limit or a load of the machine is never charged to the program. Limits are lowered only in child processes."""

import json
import os
import resource
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from judge.errors import HostError
from judge.sandbox import host
from judge.sandbox.facts import Facts
from judge.sandbox.launcher import kernel, watch

DEEP = """
#include <stdio.h>
int down(int n) { volatile char frame[400]; frame[0] = 0; return n ? down(n - 1) + frame[0] : 0; }
int main() { int n; scanf("%d", &n); printf("%d", 2 * n + down(40000)); }
"""
LARGE_FRAME = (
    '#include <stdio.h>\nint main() { volatile int a[5000000]; scanf("%d", a); printf("%d", 2 * a[0]); }'
)
NULL_POINTER = "int *volatile nowhere;\nint main() { *nowhere = 1; }"


def capped(kind, value):
    return lambda: resource.setrlimit(kind, (value, value))


def test_a_capped_stack_is_a_judge_error_until_the_cap_is_lifted(judge, spec, tmp_path):
    (tmp_path / "class").mkdir()
    for name, text in {"deep": DEEP, "large": LARGE_FRAME, "null": NULL_POINTER}.items():
        (tmp_path / f"class/{name}.c").write_text(text)

    def grade(**options):
        problem = spec(limits={"time_ms": 30_000})
        done = judge("grade", "class", "--problem", problem, "--json", "--no-explain", **options)
        return {result["author"]: result for result in json.loads(done.stdout)["submissions"]}

    results = grade(preexec_fn=capped(resource.RLIMIT_STACK, 10 << 20))
    assert {name: result["verdict"] for name, result in results.items()} == {
        "deep": "JE",
        "large": "JE",
        "null": "RE",
    }
    assert "ulimit -Hs" in results["deep"]["error"]
    assert {name: result["verdict"] for name, result in grade().items()} == {
        "deep": "AC",
        "large": "AC",
        "null": "RE",
    }


def test_capped_virtual_memory_is_a_judge_error(judge, spec, solution, tmp_path):
    (tmp_path / "a.py").write_text(solution("import mmap; mmap.mmap(-1, 2 << 30, mmap.MAP_PRIVATE)"))
    done = judge("run", spec(), "a.py", "--json", preexec_fn=capped(resource.RLIMIT_AS, 2 << 30))
    assert "ulimit -Hv" in json.loads(done.stdout)["error"]


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("name", "text", "kind", "cap", "remedy"),
    [
        ("A.java", "class A { public static void main(String[] a) {} }", resource.RLIMIT_AS, 1 << 30, "-Hv"),
        ("a.c", "char a[1 << 22] = {1}; int main() { return a[0]; }", resource.RLIMIT_FSIZE, 2 << 20, "-Hf"),
        ("a.c", "int main() { return }", resource.RLIMIT_AS, 1 << 30, None),
    ],
)
def test_a_compiler_that_fails_at_a_cap_is_a_judge_error(
    name, text, kind, cap, remedy, judge, spec, tmp_path
):
    (tmp_path / name).write_text(text + " ")
    judge("run", spec(), name, "--samples")  # prepares the toolchain
    (tmp_path / name).write_text(text)
    result = json.loads(judge("run", spec(), name, "--json", preexec_fn=capped(kind, cap)).stdout)
    assert result["verdict"] == ("JE" if remedy else "CE"), result
    assert not remedy or f"ulimit {remedy}" in result["error"]


@pytest.mark.exhaustive
def test_waiting_for_a_thread_that_a_cap_refused_is_a_judge_error(judge, spec, solution, tmp_path):
    threads = "import threading as t; t.stack_size(1 << 28); all_started = t.Barrier(20)\nfor _ in range(20): t.Thread(target=all_started.wait).start()"
    (tmp_path / "a.py").write_text(solution(threads))
    problem = spec(limits={"time_ms": 100})
    done = judge("run", problem, "a.py", "--json", preexec_fn=capped(resource.RLIMIT_DATA, 1 << 30))
    assert "ulimit -Hd" in json.loads(done.stdout)["error"]


def test_a_program_is_believed_about_threads_only_if_the_judge_cannot_start_them_either(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    facts = Facts(1, None, 1, 1, 1, b"", b"RuntimeError: can't start new thread")
    host.check_thread_room(facts)
    monkeypatch.setattr(host.threading.Thread, "start", refuse)
    with pytest.raises(HostError, match="no room for the 128 threads"):
        host.check_thread_room(facts)


@pytest.mark.parametrize(
    ("states", "exceeded"),
    [
        ("R", None),
        ("D", None),
        ("SR", None),
        ("Z", None),
        ("", None),
        ("S", "wall"),
        ("ZS", "wall"),
        ("T", "wall"),
    ],
)
def test_the_wall_limit_counts_only_sleep(states, exceeded, monkeypatch):
    """A minute passes, in which the job's threads are in these states. With none, it has been reaped."""

    def stat(place):
        state = states[int(place.rpartition("/")[2])] if "/" in place else states[:1]
        return [state.encode(), *[b"0"] * 16, b"%d" % len(states), b"0", b"0", b"0", b"1"] if state else []

    clock = iter(range(601))
    monkeypatch.setattr(watch, "time", SimpleNamespace(monotonic=lambda: next(clock) / 10))
    monkeypatch.setattr(watch, "_fields", stat)
    monkeypatch.setattr(watch, "_names", lambda _: list(map(str, range(len(states)))))
    monkeypatch.setattr(watch.Watch, "_signal", lambda *_: None)
    ours, theirs = socket.socketpair()
    with ours, theirs:
        watching = watch.Watch(ours, is_group=False, is_writing=False, has_stack_allowance=False)
        watching.start(os.getpid(), (1000, 3000, 1 << 20, 1 << 20))
        for _ in range(600):
            watching.tick()
    assert watching.exceeded == exceeded


@pytest.mark.parametrize(
    ("membership", "files", "cores"),
    [
        ("0::/", {"cpu.max": "max 100000"}, 8),
        ("0::/", {"cpu.max": "25000 100000"}, 1),
        ("0::/a/b", {"a/cpu.max": "250000 100000", "a/b/cpu.max": "400000 100000"}, 2),
        (
            "3:cpu,cpuacct:/docker/x",
            {"cpu,cpuacct/cpu.cfs_quota_us": "300000", "cpu,cpuacct/cpu.cfs_period_us": "100000"},
            3,
        ),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8),
    ],
)
def test_a_cpu_quota_lowers_the_usable_cores(membership, files, cores, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8))
    for name, text in (
        {"proc/self/cgroup": membership} | {f"sys/fs/cgroup/{k}": v for k, v in files.items()}
    ).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert host.usable_cores(tmp_path) == cores


def test_a_refused_tuning_call_is_not_fatal(monkeypatch):
    refused = []
    monkeypatch.setattr(kernel, "libc", SimpleNamespace(prctl=lambda *call: refused.append(call) or -1))
    kernel.use_small_pages()
    assert refused


def test_on_windows_the_command_names_wsl():
    code = "import sys; from judge.cli.main import main; sys.platform = 'win32'; main()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 2 and "Use WSL" in done.stderr


def test_a_slow_look_at_a_job_is_not_interrupted_by_the_next(monkeypatch):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        watching, looks = watch.Watch(ours, is_group=False, is_writing=False, has_stack_allowance=False), []
        monkeypatch.setattr(watching, "_passed_limit", lambda: looks.append(1) or watching.tick())
        monkeypatch.setattr(watching, "_signal", lambda _: pytest.fail("the job was killed"))
        watching.start(os.getpid(), (1000, 1000, 1 << 20, 1 << 20))
        watching.tick()
        watching.tick()
    assert len(looks) == 2
