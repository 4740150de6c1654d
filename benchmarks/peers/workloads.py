"""What every judge is given: a problem, its tests as files, and sources that none has seen before."""

import secrets
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from judge.core.paths import BUNDLED
from judge.grading.built_solution import limits_for
from judge.languages.catalog import language_of
from judge.problem.catalog import load_problem

JUDGE = str(Path(sys.executable).with_name("judge"))
SAMPLES = BUNDLED / "submissions" / "maze-shortest-path"

SMALL_TESTS = """\
extends: maze-shortest-path
title: A hundred small mazes
groups:
  - name: small
    points: 100
    tests: [{shape: random, size: 15, count: COUNT}]
"""
# Of 30: 18 right, 8 wrong and 4 too slow, in the languages that every peer runs.
MIXED_CLASS = {
    "bfs.py": 8,
    "bfs-in-c.c": 4,
    "bfs-in-cpp.cpp": 6,
    "right-and-down.py": 4,
    "first-path.py": 4,
    "relaxation.c": 4,
}


@dataclass(frozen=True)
class Task:
    problem: str  # as `judge` takes it
    tests: Path  # a folder a group, of .in and .ans files

    def seconds(self, submission: Path) -> float:
        limits = load_problem(self.problem).info.limits
        return limits_for(limits, language_of(submission).id).cpu_ms / 1000


def task(problem: str, folder: Path) -> Task:
    subprocess.run([JUDGE, "tests", problem, "--out", folder], check=True, capture_output=True)
    for file in list(folder.iterdir()):
        group, _, name = file.name.rpartition("-")
        (folder / group).mkdir(exist_ok=True)
        file.rename(folder / group / name)
    return Task(problem, folder)


def small_tests(folder: Path) -> Task:
    """A hundred in all, with the samples and the tests that building adds."""
    spec, count = folder / "hundred.yaml", 100
    for _ in range(2):
        spec.write_text(SMALL_TESTS.replace("COUNT", str(count)))
        count += 100 - sum(len(group.tests) for group in load_problem(str(spec)).groups())
    return task(str(spec), folder / "hundred")


def right_solution(language: str) -> str:
    return next(path.name for path in sorted(SAMPLES.glob("bfs*")) if language_of(path).id == language)


def fresh_class(members: dict[str, int], folder: Path) -> list[Path]:
    """A different comment in each, so that no cache of results or of compiles can answer for it."""
    folder.mkdir()
    for name, count in members.items():
        sample = SAMPLES / name
        for number in range(count):
            text = f"{sample.read_text()}\n{language_of(name).comment} {secrets.token_hex()}\n"
            (folder / f"{sample.stem}-{number}{sample.suffix}").write_text(text)
    return sorted(folder.iterdir())
