"""Splits the time of each language's workload in `peers` into its compiles, its tests and the rest.

    python benchmarks/breakdown.py [LANGUAGE...]

The first two are CPU times as the kernel gives them. The rest is the judge's own, with its launcher.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from peers import workloads

from judge.languages.catalog import languages

# The command line, with a total of the CPU time of what it runs in the sandbox.
COUNTING_JUDGE = """
import atexit, sys
from judge.cli.main import main
from judge.languages.compiler import LIMITS
from judge.sandbox.session import Session

run, seconds = Session.run, [0, 0]

def counted(session, argv, stdin, limits):
    facts = run(session, argv, stdin, limits)
    seconds[limits != LIMITS] += facts.cpu_ms / 1000
    return facts

Session.run = counted
atexit.register(print, seconds)
main()
"""


def graded(task: workloads.Task, language: str, scratch: Path) -> tuple[float, float, float]:
    """Returns the seconds of the whole command, of its compiles, and of its tests."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    workloads.fresh_class({workloads.right_solution(language): 10}, folder / "class")
    command = ["grade", "class", "--problem", task.problem, "--seed", "0", "--jobs", "1"]
    started = time.perf_counter()
    printed = subprocess.check_output([sys.executable, "-c", COUNTING_JUDGE, *command], cwd=folder)
    return time.perf_counter() - started, *json.loads(printed.splitlines()[-1])


def main(scratch: Path) -> None:
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    task = workloads.small_tests(scratch)
    print(f"{'seconds':12}{'whole':>8}{'compiler':>10}{'tests':>8}{'the rest':>10}")
    for language in sys.argv[1:] or languages():
        _, *rounds = (graded(task, language, scratch) for _ in range(4))  # the first sets up the toolchain
        whole, compiler, tests = sorted(rounds)[1]
        print(
            f"{language:12}{whole:8.2f}{compiler:10.2f}{tests:8.2f}{whole - compiler - tests:10.2f}",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as made:
        main(Path(made))
