"""A problem that costs almost nothing to judge, and solutions to it."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest


@pytest.fixture
def hand_in(tmp_path, solution):
    """Puts each author's solution, given by its statement, in the class's folder, and returns the folder."""

    def write(**statements):
        folder = tmp_path / "class"
        folder.mkdir(exist_ok=True)
        for author, statement in statements.items():
            (folder / f"{author}.py").write_text(solution(statement))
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
def stored(tmp_path):
    """How many results the store under `out` holds, even while a grading writes to it."""

    def count(out="results"):
        try:
            with closing(sqlite3.connect(f"file:{tmp_path / out}/results.sqlite?mode=ro", uri=True)) as store:
                return store.execute("SELECT count(*) FROM results").fetchone()[0]
        except sqlite3.OperationalError:
            return 0

    return count
