"""Builds tests ahead of the first run, while the user reads and writes."""

import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress


def prepare(reference: str, seed: int, language: str, sandboxed: bool) -> None:
    """Fills the cache with the tests, the toolchain's facts and the model's time."""
    from judge.grading.calibration import calibrate
    from judge.languages.toolchain import toolchain
    from judge.practice.submit import open_problem

    with suppress(Exception):  # the run will meet the same fault, and report it
        problem, sandbox = open_problem(reference, seed, sandboxed)
        problem.groups()
        toolchain(language, sandbox)
        calibrate(problem, sandbox)


def prepare_in_background(
    references: Sequence[str], seed: int, language: str, sandboxed: bool = True
) -> None:
    """Calls `prepare` in a process that outlives this command. A run that comes early waits for its tests."""
    # -P keeps the user's files, such as a queue.py, from being imported in place of the library's.
    command = [sys.executable, "-P", "-m", __name__, str(seed), language, str(int(sandboxed)), *references]
    quiet = subprocess.DEVNULL
    subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)


def _main(seed: str, language: str, sandboxed: str, *references: str) -> None:
    for reference in references:
        prepare(reference, int(seed), language, sandboxed == "1")


if __name__ == "__main__":
    _main(*sys.argv[1:])
