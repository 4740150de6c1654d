"""A time verdict that a busy machine may have caused does not stand until it is seen again.

Load only ever slows a program, so a run within its limit is proof enough. A run is allowed a little past the
limit, which tells a near miss, worth a second run, from a program that is plainly too slow.
"""

import signal
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from judge.grading.built_solution import BuiltSolution, TestRun
from judge.problem.interface import Test
from judge.sandbox.facts import Facts, Limits

OVERTIME = 1.3
OVERTIME_ON_SHARED_CORES = 1.6  # workers on the hardware threads of one core inflate each other's CPU time


def run_with_recheck(solution: BuiltSolution, test: Test) -> TestRun:
    input, limits = test.input(), solution.limits
    overtime = OVERTIME_ON_SHARED_CORES if solution.cpu_lock.in_company and _cores_are_shared() else OVERTIME
    facts = solution.run(input, replace(limits, cpu_ms=limits.cpu_ms * overtime))
    if in_doubt(facts, limits):
        with solution.cpu_lock.alone():
            facts = solution.run(input, limits)
    return solution.assess(input, test.answer(), facts, limits, test)


def in_doubt(facts: Facts, limits: Limits) -> bool:
    """Whether the host may be to blame for a run that was allowed overtime."""
    if facts.exceeded == "cpu":
        return False
    killed_from_outside = facts.exceeded is None and facts.status == -signal.SIGKILL  # as when RAM runs out
    return facts.cpu_ms > limits.cpu_ms or facts.exceeded == "wall" or killed_from_outside


@cache
def _cores_are_shared() -> bool:
    try:
        return Path("/sys/devices/system/cpu/smt/active").read_text().strip() == "1"
    except OSError:
        return False
