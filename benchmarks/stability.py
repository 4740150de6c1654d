"""Grades the same submissions again and again while every core is kept busy, and compares the verdicts.

    python benchmarks/stability.py [--gradings 20] [SOURCE]

Exits with 1 if any verdict or score, of a submission or of a single test, differs between two gradings.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from judge.batch.pool import usable_cores
from judge.core.paths import BUNDLED

# Burns a core and stirs its caches. It ends with this script, and after an hour in any case.
HOG = """
import os, sys, time
memory, end = bytearray(32 << 20), time.monotonic() + 3600
while os.getppid() == int(sys.argv[1]) and time.monotonic() < end:
    memory.reverse()
"""


@contextmanager
def busy_cores() -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(usable_cores()):
            hog = stack.enter_context(subprocess.Popen([sys.executable, "-c", HOG, str(os.getpid())]))
            stack.callback(hog.kill)
        yield


def graded(source: Path, explain: bool) -> list[dict]:
    with tempfile.TemporaryDirectory() as out:
        command = [
            Path(sys.executable).with_name("judge"),
            "grade",
            source,
            "--out",
            out,
            "--json",
            "--seed",
            "0",
        ]
        return json.loads(subprocess.check_output(command if explain else [*command, "--no-explain"]))[
            "submissions"
        ]


def outcome(result: dict) -> str:
    failed = ", ".join(
        f"{test['name']} {test['verdict']}" for test in result["tests"] if test["verdict"] != "AC"
    )
    return f"{result['verdict']} {result['score']} ({failed})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("source", nargs="?", type=Path, default=BUNDLED / "submissions")
    parser.add_argument("--gradings", type=int, default=20)
    parser.add_argument(
        "--explain", action="store_true", help="also explain failures, which decides no verdict"
    )
    options = parser.parse_args()
    seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for number in range(1, options.gradings + 1):
        started = time.monotonic()
        with busy_cores():
            results = graded(options.source, options.explain)
        for result in results:
            seen[f"{result['problem']}/{result['author']}"][outcome(result)] += 1
        verdicts = dict(sorted(Counter(result["verdict"] for result in results).items()))
        print(f"grading {number}: {time.monotonic() - started:.0f} s, {verdicts}", flush=True)
    unstable = {name: counts for name, counts in seen.items() if max(counts.values()) < options.gradings}
    for name, counts in unstable.items():
        print(f"{name}: {dict(counts)}")
    print(f"{len(seen) - len(unstable)} of {len(seen)} were judged alike in {options.gradings} gradings")
    return bool(unstable)


if __name__ == "__main__":
    sys.exit(main())
