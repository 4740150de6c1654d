"""Fixtures for the whole suite."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import settings

from judge.languages.source import Source
from judge.problem.catalog import load_problem
from judge.sandbox.sandbox import Sandbox

collect_ignore = ["fixtures"]  # some solutions there are named like tests

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """One cache for the whole suite, apart from the user's: problems and toolchains are prepared once."""
    os.environ["XDG_CACHE_HOME"] = str(config.cache.mkdir("judge"))
    # A shell's background job ignores Ctrl-C, and so would every command that a test interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip fails: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))


@pytest.fixture
def judge(tmp_path):
    """Runs the installed command as a user would, in the test's own folder."""

    def run(*arguments, **options):
        command = [Path(sys.executable).with_name("judge"), *map(str, arguments)]
        defaults = {"cwd": tmp_path, "capture_output": True, "text": True, "timeout": 600}
        return subprocess.run(command, **defaults | options)

    return run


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
    """The text of a right solution that first runs `statement`, with the input in n."""
    return lambda statement="": f"import os, sys, time\nn = int(input())\n{statement}\nprint(2 * n)\n"


@pytest.fixture
def source(solution):
    return lambda statement="": Source("python", {"solution.py": solution(statement).encode()})


@pytest.fixture
def eventually():
    def wait(condition):
        deadline = time.monotonic() + 120
        while not (value := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.01)
        return value

    return wait


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or pytest.skip("Chromium is not installed")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
