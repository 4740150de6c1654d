"""Grades large classes of distinct Python submissions on as many tests as a bundled problem has, all small.

    python benchmarks/scale.py [1000 10000]

For each size: the first grading, the judge's peak memory, an unchanged regrading, the size on disk,
and the time that Chromium takes to open the report.
One submission in five is wrong, and is explained.
"""

import argparse
import json
import os
import random
import select
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

SPEC = """
extends: maze-shortest-path
title: Small mazes
groups:
  - name: small
    points: 100
    tests:
      - {shape: random, size: 8x11, count: 180}
      - {shape: braided, size: 12, count: 90}
"""

# A solution is one way of writing each step, so that the class has the variety that copy detection meets.
READ = [
    "{n}, {m} = map(int, input().split())\n{grid} = [input().split() for _ in range({n})]",
    "import sys\n{a} = sys.stdin.read().split()\n{n}, {m} = int({a}[0]), int({a}[1])\n"
    "{grid} = [{a}[2 + {r} * {m}:2 + ({r} + 1) * {m}] for {r} in range({n})]",
    "{a} = input().split()\n{n} = int({a}[0])\n{m} = int({a}[1])\n{grid} = []\n"
    "while len({grid}) < {n}:\n    {grid}.append(input().split())",
    "{a}, *{grid} = [{r}.split() for {r} in open(0)]\n{n}, {m} = len({grid}), len({grid}[0])",
]
LOOP = [
    "from collections import deque\n{todo} = deque([(0, 0)])\nwhile {todo}:\n    {r}, {c} = {todo}.popleft()",
    "{todo} = [(0, 0)]\nfor {r}, {c} in {todo}:",
    "{todo} = [(0, 0)]\nwhile len({todo}) > 0:\n    {r}, {c} = {todo}.pop(0)",
]
OPEN = [
    "0 <= {y} < {n} and 0 <= {x} < {m} and {grid}[{y}][{x}] == '0'",
    "{y} in range({n}) and {x} in range({m}) and {grid}[{y}][{x}] != '1'",
    "min({y}, {x}) >= 0 and {y} < {n} and {x} < {m} and not int({grid}[{y}][{x}])",
]
SEARCH = """{read}
{steps} = {{(0, 0): {first}}}
{loop}
    for {a}, {b} in {moves}:
        {y}, {x} = {r} + {a}, {c} + {b}
        if {open} and ({y}, {x}) not in {steps}:
            {steps}[{y}, {x}] = {steps}[{r}, {c}] + 1
            {todo}.append(({y}, {x}))
print({steps}.get(({n} - 1, {m} - 1), {none}))
"""
NAMES = ["n", "m", "grid", "todo", "steps", "r", "c", "y", "x", "a", "b"]


def solution(number: int) -> str:
    chance = random.Random(number)
    names = {name: f"{name}_{number}" for name in NAMES}
    parts = {"read": READ, "loop": LOOP, "open": OPEN}
    chosen = {part: chance.choice(ways).format(**names) for part, ways in parts.items()}
    moves = chance.sample([(0, 1), (1, 0), (0, -1), (-1, 0)], 4)
    first, none = {0: (1, -1), 5: (0, 0)}.get(number % 10, (0, -1))
    return SEARCH.format(**names, **chosen, moves=moves, first=first, none=none)


def write_class(folder: Path, size: int) -> None:
    (folder / "class").mkdir(parents=True)
    (folder / "small.yaml").write_text(SPEC)
    for number in range(size):
        (folder / "class" / f"solution-{number:05}.py").write_text(solution(number))


def grade(folder: Path) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the judge with all its workers, sampled four times a second."""
    command = [
        Path(sys.executable).with_name("judge"),
        "grade",
        "class",
        "--problem",
        "small.yaml",
        "--seed",
        "0",
    ]
    started, peak_bytes = time.monotonic(), 0
    judge = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    with open(os.pidfd_open(judge.pid), "rb") as ended:
        while not select.select([ended], [], [], 0.25)[0]:
            with suppress(psutil.Error):
                family = [judge, *judge.children()]
                peak_bytes = max(peak_bytes, sum(process.memory_full_info().pss for process in family))
    seconds = time.monotonic() - started
    _, status, usage = os.wait4(judge.pid, 0)
    if status:
        sys.exit("The grading failed.")
    return seconds, max(peak_bytes, usage.ru_maxrss * 1024) / 1e6


def opening_seconds(report: Path) -> float:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.monotonic()
        page.goto(report.as_uri(), timeout=300_000)
        page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
        return time.monotonic() - started


def measure(folder: Path, size: int) -> None:
    write_class(folder, size)
    timed = {"first grading": grade(folder), "unchanged": grade(folder)}
    # Read only now: a child's peak memory starts at the size of this process.
    results = json.loads((folder / "results" / "results.json").read_text())
    accepted = sum(result["verdict"] == "AC" for result in results["submissions"])
    print(f"{results['reused']:,} results, {accepted:,} accepted, {len(results['copies']):,} likely copies")
    for name, (seconds, megabytes) in timed.items():
        print(f"  {name:15}{seconds:7.1f} s  {seconds / size * 1000:.1f} ms each, {megabytes:.0f} MB")
    files = [path.stat() for path in (folder / "results").rglob("*") if path.is_file()]
    blocks = sum(path.stat().st_blocks for path in (folder / "results").rglob("*"))
    written = sum(file.st_size for file in files)
    print(f"  written        {written / 1e6:7.1f} MB  {blocks * 512 / 1e6:.0f} MB in whole disk blocks")
    report = folder / "results" / "report.html"
    print(
        f"  report opens   {opening_seconds(report):7.1f} s  {report.stat().st_size / 1e6:.1f} MB", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sizes", nargs="*", type=int, default=[1000, 10_000])
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
            write_class(Path(scratch, "warm-up"), 1)
            grade(Path(scratch, "warm-up"))  # builds the tests and tries the toolchain
            measure(Path(scratch, "measured"), size)


if __name__ == "__main__":
    main()
