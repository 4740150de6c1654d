"""Writes a problem's tests as files."""

from pathlib import Path

from judge.core.output import OutputFolder
from judge.problem.interface import Problem


def write_tests(problem: Problem, folder: OutputFolder) -> dict[Path, str]:
    """Writes small/03 as small-03.in and small-03.ans. Returns each input's path, with what it is about."""
    written: dict[Path, str] = {}
    stems = set()
    for test in (test for group in problem.groups() for test in group.tests):
        stem = test.name.replace("/", "-")
        while stem in stems:  # a/b-c and a-b/c
            stem += "_"
        stems.add(stem)
        input, _ = folder.write_together({f"{stem}.in": test.input(), f"{stem}.ans": test.answer()})
        written[input] = test.about
    return written
