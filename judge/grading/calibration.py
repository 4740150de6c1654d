"""How fast this host is, as the model solution shows it."""

import math
import time

from judge.core.cache import is_measured, measured_once
from judge.errors import HostError
from judge.grading.built_solution import BuiltSolution, built_solution, with_time
from judge.grading.cpu_lock import CpuLock
from judge.grading.result import Calibration
from judge.languages.program import CompileError
from judge.languages.toolchain import toolchain
from judge.problem.interface import Problem, Test
from judge.sandbox.facts import Facts
from judge.sandbox.sandbox import Sandbox

HEADROOM = 3  # the limit in force is at least this many times what the model needs
PATIENCE = 10  # a model that takes this many limits is broken, and says nothing of the host
SCALE_STEP = 0.25
PAUSES_SECONDS = (0, 0.2, 0.5)  # before each new try of a test that would raise the limit


def calibrate(
    problem: Problem, sandbox: Sandbox, *, measure: bool = True, cpu_lock: CpuLock | None = None
) -> Calibration | None:
    """Measured once for a problem and a host. None without a model that runs here: limits stay as stated."""
    model = problem.model
    if model is None:
        return None

    def timed() -> Calibration | None:
        with built_solution(problem, model, sandbox, cpu_lock=cpu_lock) as solution:
            return _measure(solution)

    try:
        key = problem.fingerprint, model.digest, toolchain(model.language, sandbox).fingerprint
        return (
            measured_once("pace", key, Calibration | None, timed)
            if measure or is_measured("pace", key)
            else None
        )
    except (CompileError, HostError):
        return None


def time_scale(model_cpu_ms: float, limit_ms: float) -> float:
    return max(1.0, math.ceil(model_cpu_ms * HEADROOM / limit_ms / SCALE_STEP) * SCALE_STEP)


def _measure(model: BuiltSolution) -> Calibration | None:
    timed: list[tuple[float, Test]] = []
    memory_kib = 0
    for group in model.problem.groups():
        for test in group.tests:
            facts = _run(model, test)
            if not facts.succeeded:
                return None
            timed.append((facts.cpu_ms, test))
            memory_kib = max(memory_kib, facts.memory_kib)
    slowest_ms = 0.0
    for cpu_ms, test in sorted(timed, key=lambda pair: -pair[0]):
        if cpu_ms > slowest_ms:
            slowest_ms = max(slowest_ms, _best_time(model, test, cpu_ms))
    scale = time_scale(slowest_ms, model.limits.cpu_ms)
    return Calibration(model.source.language, round(slowest_ms, 2), memory_kib, scale)


def _best_time(model: BuiltSolution, test: Test, cpu_ms: float) -> float:
    """A moment's load must not raise the limits for good."""
    for pause in PAUSES_SECONDS:
        if time_scale(cpu_ms, model.limits.cpu_ms) == 1:
            break
        with model.cpu_lock.alone():
            time.sleep(pause)
            facts = _run(model, test)
        if facts.succeeded:
            cpu_ms = min(cpu_ms, facts.cpu_ms)
    return cpu_ms


def _run(model: BuiltSolution, test: Test) -> Facts:
    return model.run(test.input(), with_time(model.limits, model.limits.cpu_ms * PATIENCE))
