"""Times a solution, and the model solution, on a series of ever larger cases."""

from typing import Any

from msgspec import Struct

from judge.core.cache import measured_once
from judge.domains.interface import Domain, Series
from judge.domains.known_mistakes import KnownMistake
from judge.errors import HostError
from judge.explain.budgeted_runs import brief
from judge.explain.trend import noise_ms, power, start_ms, trend_of
from judge.grading.built_solution import BuiltSolution, built_solution
from judge.grading.explanation import Growth, GrowthPoint
from judge.languages.program import CompileError
from judge.languages.toolchain import toolchain

# What one step of a search can cost, from the best compiled code to the most wasteful script.
_FASTEST_STEP_MS, _SLOWEST_STEP_MS = 2e-7, 0.02
_SURELY_EXPONENTIAL_CELLS = 64
_STEEP = 5  # a power of the cells
_MAX_SHAPES = 4
_STEEPNESS = {"linear": 0, None: 1, "roughly quadratic": 2, "exponential": 3}


class Step(Struct, frozen=True):
    case: Any
    point: GrowthPoint


class Allowance(Struct, frozen=True):
    """Shares of the time limit, beyond what the program spends on starting."""

    run: float
    series: float


QUICK = Allowance(run=1 / 10, series=0.4)  # for every solution that is too slow
THOROUGH = Allowance(run=1, series=2)  # on request
_LONGEST_LIMIT_MS = 1000  # longer runs do not improve the measurements


def measure(
    solution: BuiltSolution, domain: Domain[Any], allowance: Allowance
) -> tuple[Growth, list[Step]] | None:
    """Times each of the domain's series until one rises steeply. Returns the one that gave most trouble."""
    limit_ms = min(solution.limits.cpu_ms, _LONGEST_LIMIT_MS)
    timed: list[tuple[Series[Any], list[Step]]] = []
    for shape in domain.series()[:_MAX_SHAPES]:
        steps = _time_series(solution, domain, shape, allowance.run * limit_ms, allowance.series * limit_ms)
        if len(steps) >= 2:
            timed.append((shape, steps))
            if _trouble(steps)[0] >= _STEEPNESS["roughly quadratic"]:
                break
    if not timed:
        return None
    shape, steps = max(timed, key=lambda series: _trouble(series[1]))
    points = [step.point for step in steps]
    model = _model_points(solution, domain, shape, allowance)
    return Growth(shape.shape, points, model, trend_of(points), domain.unit), steps


def _trouble(steps: list[Step]) -> tuple[int, float]:
    """Returns a sort key: the steepness of a series, then its last time for each cell."""
    points = [step.point for step in steps]
    trend, last = trend_of(points), points[-1]
    steepness = _STEEPNESS[trend] if last.timed_out or trend else 0
    return steepness, (last.cpu_ms - start_ms(points)) / max(last.cells, 1)


def _spent_ms(points: list[GrowthPoint]) -> float:
    return sum(point.cpu_ms - start_ms(points) for point in points)


def _time_series(
    solution: BuiltSolution, domain: Domain[Any], series: Series[Any], run_ms: float, series_ms: float
) -> list[Step]:
    """Skips sizes while the time is lost in noise, and goes back for those just below a time-out."""
    timed: dict[int, Step] = {}
    index, end = 0, len(series.steps)
    while index < end:
        points = [step.point for step in timed.values()]
        if points and _spent_ms(points) > max(series_ms, 32 * noise_ms(points)):
            break
        if (case := series.steps[index]()) is None:
            index += 1
            continue
        if not (point := _time_case(solution, domain, case, points, run_ms)):
            break
        below = max((lower for lower in timed if lower < index), default=None)
        timed[index] = Step(case, point)
        went_back = end < len(series.steps)
        if not point.timed_out:
            stride = 1 if went_back else _stride([*points, point])
            index = min(index + stride, max(end - 1, index + 1))
        elif below is None or went_back:
            break
        else:
            index, end = below + 1, index
    return _up_to_first_stop([timed[index] for index in sorted(timed)])


def _time_case(
    solution: BuiltSolution, domain: Domain[Any], case: Any, earlier: list[GrowthPoint], run_ms: float
) -> GrowthPoint | None:
    """Returns None after a crash, whose time says nothing."""
    cpu_ms = (
        start_ms(earlier) + max(run_ms, 24 * noise_ms(earlier)) if earlier else solution.limits.cpu_ms / 2
    )
    facts = solution.run(domain.render(case).encode(), brief(solution.limits, cpu_ms))
    stopped = facts.exceeded in ("cpu", "memory") or facts.cpu_ms > cpu_ms
    if not stopped and not facts.succeeded:
        return None
    return GrowthPoint(domain.size(case), round(facts.cpu_ms, 2), stopped)


def _up_to_first_stop(steps: list[Step]) -> list[Step]:
    first_stop = next((index for index, step in enumerate(steps) if step.point.timed_out), len(steps))
    return steps[: first_stop + 1]


def _stride(points: list[GrowthPoint]) -> int:
    if points[-1].cpu_ms - start_ms(points) < 2 * noise_ms(points):
        return 3
    return 1 if power(points, *points[-2:]) > 1.4 else 2


def _model_points(
    solution: BuiltSolution, domain: Domain[Any], shape: Series[Any], allowance: Allowance
) -> list[GrowthPoint]:
    """Returns the model solution's times, which are measured once for a problem and a host."""
    problem, model = solution.problem, solution.problem.model
    if model is None:
        return []

    def timed() -> list[GrowthPoint]:
        with built_solution(problem, model, solution.sandbox, cpu_lock=solution.cpu_lock) as runner:
            limit_ms = min(runner.limits.cpu_ms, _LONGEST_LIMIT_MS)
            steps = _time_series(runner, domain, shape, limit_ms, allowance.series * limit_ms / 2)
        return [step.point for step in steps]

    try:
        tools = toolchain(model.language, solution.sandbox).fingerprint
        key = problem.fingerprint, model.digest, tools, shape.shape, allowance
        return measured_once("growth", key, list[GrowthPoint], timed)
    except (CompileError, HostError):
        return []


def wasteful_search(
    solution: BuiltSolution, domain: Domain[Any], growth: Growth, steps: list[Step]
) -> KnownMistake | None:
    """Returns the one known mistake whose counts of steps fit every time, if the growth is exponential."""
    known = domain.mistakes
    if known is None or not _looks_exponential(growth):
        return None
    start, noise = start_ms(growth.submitted), noise_ms(growth.submitted)

    def fits(mistake: KnownMistake, step: Step) -> bool:
        count = known.steps(mistake, step.case)
        if count is None:
            return False
        work_ms = step.point.cpu_ms - start
        slow_enough = step.point.timed_out or work_ms + noise >= count * _FASTEST_STEP_MS
        return slow_enough and work_ms - 2 * noise <= count * _SLOWEST_STEP_MS

    suspects = [it for it in known.forms() if it.needs_size and all(fits(it, step) for step in steps)]
    if len(suspects) != 1:
        return None
    # These mistakes need a choice of ways, so a larger case without one must give no trouble.
    if (case := known.without_choices(steps[-1].case)) is not None:
        facts = solution.run(domain.render(case).encode(), brief(solution.limits, steps[-1].point.cpu_ms))
        control = Step(case, GrowthPoint(domain.size(case), facts.cpu_ms, not facts.succeeded))
        if control.point.timed_out and not fits(suspects[0], control):
            return None
    return suspects[0]


def _looks_exponential(growth: Growth) -> bool:
    """A slow start can hide the rise. Then only the last step shows it."""
    before, last = growth.submitted[-2:]
    steep = last.cells <= _SURELY_EXPONENTIAL_CELLS or power(growth.submitted, before, last) >= _STEEP
    return last.timed_out and (growth.trend == "exponential" or (growth.trend is None and steep))
