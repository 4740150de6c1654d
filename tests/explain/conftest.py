"""Explanations go by time. Here they read a clock that no load on the machine can move."""

import runpy
from contextlib import contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

opened = runpy.run_path(str(Path(__file__).with_name("corpus.py")))["opened"]
START_MS = 1
COUNTER = """
import os, sys
lines, most = 0, float(sys.argv[1])
def report():
    sys.stdout.flush()
    os.write(2, b"%d" % lines)
    os._exit(0)
def count(*_):
    global lines
    lines += 1
    return count if lines <= most else report()
sys.settrace(count)
exec({program!r}, {{}})
report()
"""


class SteadyRunner:
    """The program really runs. Its time is a constant, or with COUNTER round it, the lines that it ran."""

    def __init__(self, runner, line_ms):
        self._runner, self._line_ms = runner, line_ms

    def run(self, stdin, limits):
        if not self._line_ms:
            return replace(self._runner.run(stdin, _unhurried(limits)), cpu_ms=START_MS)
        most = (limits.cpu_ms - START_MS) / self._line_ms
        facts = self._runner.run(stdin, _unhurried(limits), [str(most)])
        lines = int(facts.stderr)
        exceeded = "cpu" if lines > most else None
        return replace(facts, cpu_ms=START_MS + lines * self._line_ms, exceeded=exceeded, stderr=b"")

    def run_shared(self, inputs, limits):
        return [replace(it, cpu_ms=START_MS) for it in self._runner.run_shared(inputs, _unhurried(limits))]

    def denials(self, stdin, limits):
        return self._runner.denials(stdin, _unhurried(limits))


def _unhurried(limits):
    return replace(limits, cpu_ms=30_000, wall_ms=300_000)


@pytest.fixture
def steadily(tmp_path):
    """Opens a case of the corpus on the steady clock."""

    @contextmanager
    def open(case):
        if case.line_ms:
            case = replace(case, source=COUNTER.format(program=case.text), edits={})
        with opened(case, tmp_path) as (solution, failed_test):
            yield replace(solution, runner=SteadyRunner(solution.runner, case.line_ms)), failed_test

    return open
