import pytest

from judge.sandbox.sandbox import Sandbox

DOUBLING = {
    "problem.yaml": "name: Doubling\n",
    ".timelimit": "2\n",
    "data/sample/1.in": "1\n",
    "data/sample/1.ans": "2\n",
    "data/secret/a.in": "2\n",
    "data/secret/a.ans": "4\n",
    "data/secret/b.in": "-3\n",
    "data/secret/b.ans": "-6\n",
    "submissions/accepted/double.py": "print(2 * int(input()))\n",
}


@pytest.fixture(scope="session")
def sandbox():
    return Sandbox.detect()


@pytest.fixture
def package(tmp_path):
    """Writes a small package with these files changed. None leaves out a file, or all under a folder."""

    def write(changes=None):
        changes = changes or {}
        dropped = tuple(name for name, text in changes.items() if text is None)
        files = {name: text for name, text in DOUBLING.items() if not name.startswith(dropped)} | changes
        for name, text in files.items():
            if text is not None:
                path = tmp_path / "doubling" / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode())
        return tmp_path / "doubling"

    return write
