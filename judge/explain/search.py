"""The search for a maze on which a submission fails, and then for the smallest such maze."""

from collections.abc import Iterable, Iterator
from itertools import islice

from judge.domains.routes.maze import Maze
from judge.domains.routes.mistakes.behaviour import Mistake
from judge.domains.routes.mistakes.sample_mazes import (
    large_specimens,
    nearest_size,
    room,
    small_samples,
)
from judge.domains.routes.mistakes.witnesses import covering, probes, smallest_witness, spread
from judge.domains.routes.shrink import shrink, weight
from judge.domains.routes.text import parse
from judge.explain.budgeted_runs import TINY_CELLS, BudgetedRuns, Trial
from judge.verdict import Verdict

MAX_SHOWN_CELLS = 400  # a larger maze teaches no more than its size does
MAX_SAMPLES = 8
_SMALL_CELLS = 16


def hunt(runs: BudgetedRuns) -> Trial | None:
    """The first failure: on the mazes likeliest to show one, then on more small ones, then on larger ones."""
    rules, budget = runs.rules, runs.budget

    def mazes() -> Iterator[Maze]:
        yield from probes(rules, budget.probes)
        yield from (parse(rules, it.input) for it in runs.solution.problem.samples()[:MAX_SAMPLES])
        yield from covering(rules)
        yield from spread(small_samples(rules), budget.hunt)
        yield from (maze for _, maze in large_specimens(rules))

    return _first_failure(runs, mazes())


def hunt_tiny(runs: BudgetedRuns) -> Trial | None:
    """For a program that broke a limit: enough to catch an endless loop, as in a search with no marks."""
    tiny = [maze for maze in small_samples(runs.rules) if maze.area <= TINY_CELLS]
    sealed = room(runs.rules, nearest_size(runs.rules, (3, 3)))
    return _first_failure(runs, [*spread(tiny, 4), sealed] if tiny and sealed else spread(tiny, 5))


def _first_failure(runs: BudgetedRuns, mazes: Iterable[Maze]) -> Trial | None:
    return next((trial for maze in mazes if (trial := runs.run(maze)) and not trial.right), None)


def smallest_failure(runs: BudgetedRuns, verdict: Verdict, mistake: Mistake | None) -> Trial:
    """A known mistake is shrunk on its model, which costs no runs."""

    def best() -> Trial:
        return min(runs.failures, key=lambda trial: (trial.verdict is not verdict, weight(trial.maze)))

    if mistake and (foretold := smallest_witness(runs.rules, mistake)):
        runs.run(foretold)
        if best().maze == foretold:
            return best()
    kind = best().verdict

    def fails(maze: Maze) -> bool:
        trial = runs.run(maze)
        return trial is not None and trial.verdict is kind

    large = best().maze.area > 4 * MAX_SHOWN_CELLS  # each try is dear, and a cause in size will not shrink
    shrink(runs.rules, best().maze, fails, 12 if large else runs.budget.shrink)
    if large and best().maze.area <= MAX_SHOWN_CELLS:
        shrink(runs.rules, best().maze, fails, runs.budget.shrink)
    if _SMALL_CELLS < best().maze.area <= MAX_SHOWN_CELLS:  # shrinking may have led into a dead end
        small = (it for it in reversed(small_samples(runs.rules)) if it.area <= _SMALL_CELLS)
        if other := next(filter(fails, islice(small, runs.budget.hunt // 3)), None):
            shrink(runs.rules, other, fails, runs.budget.shrink // 2)
    return best()


def is_flaky(runs: BudgetedRuns, failure: Trial, repeats: int) -> bool:
    again = (runs.run_afresh(failure.maze) for _ in range(repeats))
    return any(
        trial and (trial.verdict, trial.output) != (failure.verdict, failure.output) for trial in again
    )
