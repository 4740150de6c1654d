"""Runs a test again when a busy machine may have caused its verdict.

Load only ever slows a program, so a run within its limit stands. A run may go on a little past the limit.
That tells a near miss, which is worth another run, from a program that is plainly too slow.
"""

import math
import signal
import time
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from judge.grading.built_solution import BuiltSolution, TestRun
from judge.problem.interface import Test
from judge.sandbox.facts import Facts, Limits
from judge.sandbox.host import too_busy

OVERTIME = 1.3
OVERTIME_ON_SHARED_CORES = 1.6  # workers on the hardware threads of one core inflate each other's CPU time
PAUSES_SECONDS = (0, 0.5, 2)  # before each rerun; the later ones happen only while the machine is overloaded
MAX_PAGE_FAULTS = 500  # during one run; with more, the machine may be swapping


def run_with_recheck(solution: BuiltSolution, test: Test) -> TestRun:
    input, limits = test.input(), solution.limits
    shares_cores = solution.cpu_lock.has_other_workers and _has_hardware_threads()
    overtime = OVERTIME_ON_SHARED_CORES if shares_cores else OVERTIME
    facts = solution.run(input, replace(limits, cpu_ms=limits.cpu_ms * overtime))
    if facts.exceeded == "wall" and (again := _rerun_beside_others(solution, input)):
        facts = again
    elif in_doubt(facts, limits):
        facts = _run_alone(solution, input)
    return solution.assess(input, test.answer(), facts, limits, test)


def in_doubt(facts: Facts, limits: Limits) -> bool:
    """Returns whether the machine may be to blame for how a run with overtime ended."""
    if facts.exceeded == "cpu":
        return was_overloaded(facts)
    killed_from_outside = facts.exceeded is None and facts.status == -signal.SIGKILL  # as when RAM runs out
    return facts.cpu_ms > limits.cpu_ms or facts.exceeded == "wall" or killed_from_outside


def was_overloaded(facts: Facts) -> bool:
    """Returns whether a run waited for a core for longer than it ran. Such load inflates CPU time too."""
    return facts.queued_ms > max(facts.cpu_ms, 100)


def _rerun_beside_others(solution: BuiltSolution, input: bytes) -> Facts | None:
    """Reruns beside the other workers, so that a program that only waits does not stop them all.

    Returns the run if it ends within its limits, or waits again on a machine that was not short of memory.
    """
    faults = _major_page_faults()
    facts = solution.run(input, solution.limits)
    was_swapping = not _major_page_faults() - faults < MAX_PAGE_FAULTS
    is_sure = not was_swapping if facts.exceeded == "wall" else not in_doubt(facts, solution.limits)
    return facts if is_sure and facts.exceeded != "cpu" else None


def _major_page_faults() -> float:
    """Returns how often the machine has had to read a page from disk, or NaN if that is unknown."""
    try:
        return float(Path("/proc/vmstat").read_text().partition("pgmajfault ")[2].split()[0])
    except (OSError, IndexError):
        return math.nan


def _run_alone(solution: BuiltSolution, input: bytes) -> Facts:
    """Reruns with the other workers paused. Raises HostError if a near miss is only seen under overload."""
    limits = solution.limits
    with solution.cpu_lock.alone():
        for pause in PAUSES_SECONDS:
            time.sleep(pause)
            facts = solution.run(input, replace(limits, cpu_ms=limits.cpu_ms * OVERTIME))
            is_near_miss = facts.succeeded and facts.cpu_ms > limits.cpu_ms
            if not (is_near_miss and was_overloaded(facts)):
                return facts
    raise too_busy()


@cache
def _has_hardware_threads() -> bool:
    try:
        return Path("/sys/devices/system/cpu/smt/active").read_text().strip() == "1"
    except OSError:
        return False
