"""Measures how fast this host is, by timing the model solution."""

import math
import time

from judge.core.cache import is_measured, measured_once
from judge.errors import HostError
from judge.grading.built_solution import BuiltSolution, built_solution, with_time
from judge.grading.cpu_lock import CpuLock
from judge.grading.recheck import was_overloaded
from judge.grading.result import Calibration
from judge.languages.program import CompileError
from judge.languages.toolchain import toolchain
from judge.problem.interface import FrozenLimits, Problem, Test
from judge.sandbox.facts import Facts
from judge.sandbox.sandbox import Sandbox

HEADROOM = 3  # the limit in force is at least this many times what the model needs
MAX_MODEL_LIMITS = 10  # a model that takes this many limits is broken, and says nothing of the host
SCALE_STEP = 0.25
PAUSES_SECONDS = (0, 0.2, 0.5)  # before each new try of a test that would raise the limit
_RETRY_SECONDS = 600

# What could not be measured well is not saved. This process uses it until the time given, then tries again.
_unsaved: dict[object, tuple[float, Calibration | None]] = {}


class _UnreliableError(Exception):
    """The model failed, or was timed on an overloaded machine."""

    def __init__(self, calibration: Calibration | None = None) -> None:
        self.calibration = calibration


def calibrate(
    problem: Problem, sandbox: Sandbox, *, measure: bool = True, cpu_lock: CpuLock | None = None
) -> Calibration | None:
    """Returns the host's calibration for a problem, measured once. None if no model solution runs here."""
    model = problem.model
    if model is None or isinstance(problem.info.limits, FrozenLimits):
        return None

    def timed() -> Calibration:
        with built_solution(problem, model, sandbox, cpu_lock=cpu_lock) as solution:
            return _measure(solution)

    try:
        key = problem.fingerprint, model.digest, toolchain(model.language, sandbox).fingerprint
        retry_at, unsaved = _unsaved.get(key, (0, None))
        if time.monotonic() < retry_at:
            return unsaved
        if measure or is_measured("calibration", key):
            return measured_once("calibration", key, Calibration, timed)
    except _UnreliableError as error:
        _unsaved[key] = time.monotonic() + _RETRY_SECONDS, error.calibration
        return error.calibration
    except (CompileError, HostError):
        pass
    return None


def time_scale(model_cpu_ms: float, limit_ms: float) -> float:
    return max(1.0, math.ceil(model_cpu_ms * HEADROOM / limit_ms / SCALE_STEP) * SCALE_STEP)


def _measure(model: BuiltSolution) -> Calibration:
    timed: list[tuple[Facts, Test]] = []
    memory_kib = 0
    for group in model.problem.groups():
        for test in group.tests:
            facts = _run(model, test)
            if not facts.succeeded:
                with model.cpu_lock.alone():
                    facts = _run(model, test)
            if not facts.succeeded:
                raise _UnreliableError
            timed.append((facts, test))
            memory_kib = max(memory_kib, facts.memory_kib)
    slowest_ms, is_reliable = 0.0, True
    for facts, test in sorted(timed, key=lambda pair: -pair[0].cpu_ms):
        if facts.cpu_ms > slowest_ms and (best := _fastest_run(model, test, facts)).cpu_ms > slowest_ms:
            slowest_ms, is_reliable = best.cpu_ms, not was_overloaded(best)
    scale = time_scale(slowest_ms, model.limits.cpu_ms)
    calibration = Calibration(model.source.language, round(slowest_ms, 2), memory_kib, scale)
    if scale > 1 and not is_reliable:
        raise _UnreliableError(calibration)
    return calibration


def _fastest_run(model: BuiltSolution, test: Test, best: Facts) -> Facts:
    """Repeats a test that would raise the limits, so that a moment's load does not raise them for good."""
    for pause in PAUSES_SECONDS:
        if time_scale(best.cpu_ms, model.limits.cpu_ms) == 1:
            break
        with model.cpu_lock.alone():
            time.sleep(pause)
            facts = _run(model, test)
        if facts.succeeded and facts.cpu_ms < best.cpu_ms:
            best = facts
    return best


def _run(model: BuiltSolution, test: Test) -> Facts:
    return model.run(test.input(), with_time(model.limits, model.limits.cpu_ms * MAX_MODEL_LIMITS))
