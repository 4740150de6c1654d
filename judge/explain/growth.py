"""A solution's time on a ladder of ever larger mazes, beside the model solution's."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from judge.core.cache import measured_once
from judge.domains.routes.maze import Maze
from judge.domains.routes.mistakes.behaviour import Labours, Mistake
from judge.domains.routes.mistakes.catalog import mistakes_for
from judge.domains.routes.mistakes.sample_mazes import Size, corridor, nearest_size, room
from judge.domains.routes.rules import MAX_SIDE, Rules
from judge.domains.routes.text import render
from judge.errors import HostError
from judge.explain.budgeted_runs import brief
from judge.explain.diagnose import could_be
from judge.explain.trend import noise_ms, power, start_ms, trend_of
from judge.grading.built_solution import BuiltSolution, built_solution
from judge.grading.explanation import Growth, GrowthPoint
from judge.languages.program import CompileError
from judge.languages.toolchain import toolchain

Shape = Callable[[Rules, Size], Maze | None]
_SHAPES: dict[Shape, str] = {room: "open rooms", corridor: "winding corridors"}

# Close together at first, where an exponential leaves the scale within a few cells; then 1.4 times the cells.
_SIZES = [(3, 3), (4, 4), (4, 5), (5, 5), (5, 6), (6, 6), (6, 7), (7, 7), (8, 8), (9, 9), (10, 10), (11, 11)]
_SIZES += [(12, 12)]
_SIZES += [(side, side) for step in range(27) if (side := round(13 * 2 ** (step / 4)) | 1) < MAX_SIDE]
_SIZES += [(MAX_SIDE, MAX_SIDE)]

# What one step of a search can cost, from the best compiled code to the most wasteful script.
_FASTEST_STEP_MS, _SLOWEST_STEP_MS = 2e-7, 0.02
_SURELY_EXPONENTIAL_CELLS = 64
_STEEP = 5  # a power of the cells


class Rung(Struct, frozen=True):
    maze: Maze
    point: GrowthPoint


class Allowance(Struct, frozen=True):
    """Shares of the time limit, beyond what the program spends on starting."""

    run: float
    ladder: float


THRIFTY = Allowance(run=1 / 10, ladder=0.4)  # for every solution that is too slow
THOROUGH = Allowance(run=1, ladder=2)  # on request
_LONGEST_LIMIT_MS = 1000  # a longer limit buys no better measurements


def measure(solution: BuiltSolution, rules: Rules, allowance: Allowance) -> tuple[Growth, list[Rung]] | None:
    """Open rooms undo most slow searches. If they do not, long corridors get a turn with the time left."""
    limit_ms = min(solution.limits.cpu_ms, _LONGEST_LIMIT_MS)
    left_ms = allowance.ladder * limit_ms
    worst: tuple[Shape, list[Rung]] | None = None
    for shape in _SHAPES:
        rungs = _climb(solution, rules, shape, allowance.run * limit_ms, left_ms)
        points = [rung.point for rung in rungs]
        if len(points) < 2:
            continue
        left_ms -= _spent_ms(points)
        troubled = points[-1].timed_out and trend_of(points) != "linear"
        if worst is None or (points[-1].timed_out and (troubled or not worst[1][-1].point.timed_out)):
            worst = shape, rungs
        if troubled or left_ms <= 0:
            break
    if worst is None:
        return None
    shape, rungs = worst
    points = [rung.point for rung in rungs]
    model = _model_points(solution, rules, shape, allowance)
    return Growth(_SHAPES[shape], points, model, trend_of(points)), rungs


@lru_cache(maxsize=128)
def _rung_input(rules: Rules, shape: Shape, size: Size) -> tuple[Maze, bytes] | None:
    maze = shape(rules, size)
    return (maze, render(rules, maze).encode()) if maze else None


def _spent_ms(points: list[GrowthPoint]) -> float:
    return sum(point.cpu_ms - start_ms(points) for point in points)


def _climb(
    solution: BuiltSolution, rules: Rules, shape: Shape, run_ms: float, ladder_ms: float
) -> list[Rung]:
    """Takes long strides while the time is lost in noise, and goes back for the rungs before a time-out."""
    sizes = list(dict.fromkeys(nearest_size(rules, size) for size in _SIZES))
    rungs: dict[int, Rung] = {}
    step, end = 0, len(sizes)
    while step < end:
        points = [rung.point for rung in rungs.values()]
        if points and _spent_ms(points) > max(ladder_ms, 32 * noise_ms(points)):
            break
        if not (made := _rung_input(rules, shape, sizes[step])):
            step += 1
            continue
        maze, input = made
        cpu_ms = (
            start_ms(points) + max(run_ms, 24 * noise_ms(points)) if points else solution.limits.cpu_ms / 2
        )
        facts = solution.run(input, brief(solution.limits, cpu_ms))
        stopped = facts.exceeded in ("cpu", "memory") or facts.cpu_ms > cpu_ms
        if not stopped and not facts.succeeded:
            break  # a crash's time says nothing
        below = max((lower for lower in rungs if lower < step), default=None)
        rungs[step] = Rung(maze, GrowthPoint(maze.area, round(facts.cpu_ms, 2), stopped))
        if stopped:
            if below is None or end < len(sizes):
                break
            step, end = below + 1, step
        else:
            stride = _stride([*points, rungs[step].point]) if end == len(sizes) else 1
            step = min(step + stride, max(end - 1, step + 1))
    ordered = [rungs[step] for step in sorted(rungs)]
    first_stop = next((index for index, rung in enumerate(ordered) if rung.point.timed_out), len(ordered))
    return ordered[: first_stop + 1]


def _stride(points: list[GrowthPoint]) -> int:
    if points[-1].cpu_ms - start_ms(points) < 2 * noise_ms(points):
        return 3
    return 1 if power(points, *points[-2:]) > 1.4 else 2


def _model_points(
    solution: BuiltSolution, rules: Rules, shape: Shape, allowance: Allowance
) -> list[GrowthPoint]:
    """Measured once for a problem and a host."""
    problem, model = solution.problem, solution.problem.model
    if model is None:
        return []

    def timed() -> list[GrowthPoint]:
        with built_solution(problem, model, solution.sandbox, cpu_lock=solution.cpu_lock) as runner:
            limit_ms = min(runner.limits.cpu_ms, _LONGEST_LIMIT_MS)
            rungs = _climb(runner, rules, shape, limit_ms, allowance.ladder * limit_ms / 2)
        return [rung.point for rung in rungs]

    try:
        tools = toolchain(model.language, solution.sandbox).fingerprint
        key = problem.fingerprint, model.digest, tools, shape.__name__, allowance
        return measured_once("growth", key, list[GrowthPoint], timed)
    except (CompileError, HostError):
        return []


def wasteful_search(
    solution: BuiltSolution, rules: Rules, growth: Growth, rungs: list[Rung]
) -> Mistake | None:
    """The one known mistake whose counts of steps fit every time measured, if the growth is exponential."""
    last = rungs[-1].point
    # A slow start can drown the rise. Then only the last step shows it, and the corridor rules out a cliff.
    rise = power(growth.submitted, rungs[-2].point, last)
    steep = last.cells <= _SURELY_EXPONENTIAL_CELLS or rise >= _STEEP
    if not last.timed_out or not (growth.trend == "exponential" or (growth.trend is None and steep)):
        return None
    start, noise = start_ms(growth.submitted), noise_ms(growth.submitted)

    def fits(mistake: Mistake, rung: Rung) -> bool:
        behaviour = mistake.behaviour(rung.maze)
        if not isinstance(behaviour, Labours):
            return False
        work_ms = rung.point.cpu_ms - start
        slow_enough = rung.point.timed_out or work_ms + noise >= behaviour.steps * _FASTEST_STEP_MS
        return slow_enough and work_ms - 2 * noise <= behaviour.steps * _SLOWEST_STEP_MS

    suspects = [it for it in mistakes_for(rules) if it.needs_size and all(fits(it, rung) for rung in rungs)]
    if len(suspects) != 1 or not could_be(suspects[0], solution.source):
        return None
    # These mistakes need a choice of ways, so a corridor larger than the last room must give no trouble.
    side = max(rungs[-1].maze.height, rungs[-1].maze.width, 9) | 1
    if made := _rung_input(rules, corridor, nearest_size(rules, (side, side))):
        facts = solution.run(made[1], brief(solution.limits, last.cpu_ms))
        rung = Rung(made[0], GrowthPoint(made[0].area, facts.cpu_ms, not facts.succeeded))
        if rung.point.timed_out and not fits(suspects[0], rung):
            return None
    return suspects[0]
