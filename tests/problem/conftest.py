import textwrap

import pytest

from judge.problem.catalog import load_problem


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into the test's own folder, which is the current one."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def spec(write):
    def load(text, name="mine", **options):
        write(f"problems/{name}.yaml", text)
        return load_problem(name, **options)

    return load


@pytest.fixture
def contents():
    def contents(problem):
        return {
            test.name: (test.input(), test.answer()) for group in problem.groups() for test in group.tests
        }

    return contents
