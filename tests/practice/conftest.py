"""Small problems of the user's own, so that fresh tests cost next to nothing."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from judge.core.paths import BUNDLED
from judge.grading.result import Result
from judge.languages.source import Source
from judge.practice.history import open_history
from judge.problem.locate import BUNDLED_PROBLEMS
from judge.verdict import Verdict

SPEC = """extends: maze-shortest-path
title: Small {difficulty} maze
difficulty: {difficulty}
tags: [small]
hints: [Use a `queue`., Mark cells as you add them.]
groups:
  - {{name: few, points: 100, tests: [{{shape: random, size: 2-6, count: 4}}]}}
"""
RIGHT = (BUNDLED / "reference/maze-shortest-path.py").read_text()
COUNTS_CELLS = """from collections import deque

def shortestPath(grid):
    queue, seen = deque([(0, 0, 1)]), {(0, 0)}
    while queue:
        r, c, length = queue.popleft()
        if (r + 1, c + 1) == (len(grid), len(grid[0])):
            return length
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and not grid[y][x] and (y, x) not in seen:
                seen.add((y, x))
                queue.append((y, x, length + 1))
    return -1
"""


def add_attempt(history, problem, verdict=Verdict.AC, at=0.0, interview=0, score=100, **fields):
    result = Result(
        problem=problem, author="", language="python", verdict=verdict, score=score, max_score=100, **fields
    )
    return history.add_attempt(at, interview, Source("python", {"a.py": b"pass\n"}), result)


@pytest.fixture
def record():
    return add_attempt


@pytest.fixture
def history():
    with open_history() as opened:
        yield opened


@pytest.fixture
def own(tmp_path, monkeypatch):
    """A folder with small-easy and small-hard, and a right and a wrong solution to both."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "problems").mkdir()
    for difficulty in "easy", "hard":
        (tmp_path / f"problems/small-{difficulty}.yaml").write_text(SPEC.format(difficulty=difficulty))
    (tmp_path / "right.py").write_text(RIGHT)
    (tmp_path / "wrong.py").write_text(COUNTS_CELLS)
    return SimpleNamespace(folder=tmp_path, right=RIGHT, wrong=COUNTS_CELLS)


@pytest.fixture
def veteran(own, history):
    """Has solved every bundled problem, so an interview asks the small ones."""
    for spec in BUNDLED_PROBLEMS.glob("*.yaml"):
        add_attempt(history, spec.stem)
    return own


@pytest.fixture
def launch(own):
    """Starts the installed command, and leaves it running until the test ends."""
    started = []

    def start(*arguments, **environment):
        command = [Path(sys.executable).with_name("judge"), *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        started.append(subprocess.Popen(command, text=True, env=os.environ | environment, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def site(launch):
    process = launch("serve", "--no-browser")
    link = next(line.strip() for line in process.stdout if "http" in line)
    address, token = link.split("/#token=")
    return SimpleNamespace(process=process, link=link, address=address, token=token)


@pytest.fixture
def client(site):
    import httpx

    headers = {"Authorization": f"Bearer {site.token}"}
    with httpx.Client(base_url=site.address, headers=headers, timeout=300, trust_env=False) as opened:
        yield opened
