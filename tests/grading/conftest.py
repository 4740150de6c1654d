"""A problem that costs almost nothing to judge, and solutions to it."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.sandbox.sandbox import Sandbox


def cases(*numbers):
    return [{"input": f"{number}\n", "answer": f"{2 * number}\n"} for number in numbers]


@pytest.fixture(scope="session")
def sandbox():
    return Sandbox.detect()


@pytest.fixture
def spec(tmp_path):
    """Writes a problem, "print twice n", with any keys replaced, and returns its path."""

    def write(id="double", scoring="all", **keys):
        content = {
            "title": "Double",
            "statement": "Print twice the number.",
            "samples": cases(1),
            "groups": [
                {"name": "small", "points": 40, "tests": cases(2, 3, 4, 5), "scoring": scoring},
                {"name": "large", "points": 60, "tests": cases(100, 200)},
            ],
        }
        path = tmp_path / "specs" / f"{id}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(content | keys, indent=1))
        return path

    return write


@pytest.fixture
def problem(spec, sandbox):
    return lambda **keys: load_problem(str(spec(**keys)), sandbox=sandbox)


@pytest.fixture
def solution():
    """The text of a right solution that first runs `slip`, with the input in n."""
    return lambda slip="": f"import os, sys, time\nn = int(input())\n{slip}\nprint(2 * n)\n"


@pytest.fixture
def source(solution):
    return lambda slip="": Source("python", {"solution.py": solution(slip).encode()})


@pytest.fixture
def hand_in(tmp_path, solution):
    """Puts each author's solution, given by its slip, in the class's folder, and returns the folder."""

    def write(**slips):
        folder = tmp_path / "class"
        folder.mkdir(exist_ok=True)
        for author, slip in slips.items():
            (folder / f"{author}.py").write_text(solution(slip))
        return folder

    return write


@pytest.fixture
def start(tmp_path):
    """Starts an installed command in a process group of its own, and ends it after the test."""
    started = []

    def begin(command, *arguments, **environment):
        started.append(
            psutil.Popen(
                [Path(sys.executable).with_name(command), *map(str, arguments)],
                cwd=tmp_path,
                env=os.environ | environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                start_new_session=True,
            )
        )
        return started[-1]

    yield begin
    for process in started:
        if process.poll() is None:
            process.kill()
        process.communicate()


@pytest.fixture
def eventually():
    def wait(condition):
        deadline = time.monotonic() + 120
        while not (value := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.01)
        return value

    return wait


@pytest.fixture
def stored(tmp_path):
    """How many results the store under `out` holds, even while a grading writes to it."""

    def count(out="results"):
        try:
            with closing(sqlite3.connect(f"file:{tmp_path / out}/results.sqlite?mode=ro", uri=True)) as store:
                return store.execute("SELECT count(*) FROM results").fetchone()[0]
        except sqlite3.OperationalError:
            return 0

    return count
