"""A problem's tests as files."""

from pathlib import Path

from judge.problem.interface import Problem


def write_tests(problem: Problem, out: Path) -> dict[Path, str]:
    """Writes small/03 as small-03.in and small-03.ans. Returns each input's path, with what it is about."""
    tests = [test for group in problem.groups() for test in group.tests]
    out.mkdir(parents=True, exist_ok=True)
    written: dict[Path, str] = {}
    for test in tests:
        stem = test.name.replace("/", "-")
        while (path := out / f"{stem}.in") in written:  # a/b-c and a-b/c
            stem += "_"
        path.write_bytes(test.input())
        path.with_suffix(".ans").write_bytes(test.answer())
        written[path] = test.about
    return written
