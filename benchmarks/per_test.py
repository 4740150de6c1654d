"""What one more small test costs, with judging, beside a plain subprocess; then each checker on large output.

taskset -c 0 python benchmarks/per_test.py
"""

import os
import subprocess
import tempfile
import timeit
import venv
from functools import partial
from pathlib import Path

from judge.batch.intake.files import read_source
from judge.core.paths import BUNDLED
from judge.judging import judge
from judge.problem.catalog import load_problem
from judge.problem.checkers.comparisons import UnorderedLines
from judge.sandbox.sandbox import Sandbox
from judge.values.tokens import Tokens

SAMPLES = BUNDLED / "submissions/maze-shortest-path"
SPEC = """
extends: maze-shortest-path
title: Small mazes
groups: [{name: small, points: 100, tests: [{shape: random, size: 15, count: 400}]}]
"""


def best_ms(work, repeat=5):
    return 1000 * min(timeit.repeat(work, number=1, repeat=repeat))


def small_tests(scratch: Path) -> None:
    (scratch / "small.yaml").write_text(SPEC)
    problem, sandbox = load_problem(str(scratch / "small.yaml")), Sandbox.detect()
    inputs = [test.input() for group in problem.groups() for test in group.tests]
    venv.create(scratch / "bare", symlinks=True)
    subprocess.run(["gcc", "-O2", SAMPLES / "bfs-in-c.c", "-o", scratch / "plain"], check=True)
    plain = {"bfs.py": [scratch / "bare/bin/python", SAMPLES / "bfs.py"], "bfs-in-c.c": [scratch / "plain"]}

    def unjudged(command):
        for input in inputs:
            subprocess.run(command, input=input, stdout=subprocess.PIPE, env={}, check=True)

    for name, command in plain.items():
        judged = partial(judge, problem, read_source(SAMPLES / name), sandbox)
        assert judged().verdict == "AC"
        ours, theirs = best_ms(judged), best_ms(partial(unjudged, command), repeat=2)
        print(f"{name:20}{ours / len(inputs):7.2f} ms a test; plain subprocess {theirs / len(inputs):.2f}")


def large_outputs() -> None:
    """Each output is right, but spaced unlike its answer, which would be a shortcut."""
    for id in ("maze-route", "rat-in-a-maze", "dfs-visit-order"):
        problem = load_problem(id)
        tests = [(test.input(), test.answer()) for group in problem.groups() for test in group.tests]
        checks = [
            partial(problem.check, input, answer, answer.replace(b"\n", b" \n")) for input, answer in tests
        ]
        assert all(check().verdict == "AC" for check in checks)
        print(f"{id:20}{max(best_ms(check, 1) for check in checks):7.0f} ms on its slowest test")
    comparisons = {
        "tokens": Tokens(),
        "tolerance": Tokens(absolute_tolerance=1e-6),
        "unordered": UnorderedLines(),
    }
    for name, comparison in comparisons.items():
        times = []
        for lines in (100_000, 1_000_000):
            answer = b"".join(b"%d.5\n" % number for number in range(lines))
            output = answer.replace(b"5\n", b"50\n" if name == "tolerance" else b"5\r\n")
            times.append(
                f"{best_ms(partial(comparison.compare, answer, output), 2):7.0f} ms on {lines:,} lines"
            )
        print(f"{name:20}{';'.join(times)}")


with tempfile.TemporaryDirectory() as made:
    os.environ["XDG_CACHE_HOME"] = made
    small_tests(Path(made))
    large_outputs()
