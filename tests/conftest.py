"""Fixtures for the whole suite."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """One cache for the whole suite, apart from the user's: problems and toolchains are prepared once."""
    os.environ["XDG_CACHE_HOME"] = str(config.cache.mkdir("judge"))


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
