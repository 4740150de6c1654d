"""Finds the known mistakes that a problem's tests miss, and mazes that catch them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby

from judge.domains.known_mistakes import Coverage
from judge.domains.routes.maze import Maze
from judge.domains.routes.mistakes.behaviour import Behaviour, Mistake, Solves
from judge.domains.routes.mistakes.catalog import mistakes_for
from judge.domains.routes.mistakes.effort import MAX_STATES
from judge.domains.routes.mistakes.witnesses import COMMON_FORMS, catches
from judge.domains.routes.rules import CHECKPOINT, KEYS, Rules
from judge.domains.routes.sample_mazes import (
    blocked_straight_ways,
    cluttered_rooms,
    corridor,
    crowded_room,
    has_small_mazes,
    large_samples,
    merging_corridor,
    multiple_of_modulus,
    nearest_size,
    room,
    small_samples,
)
from judge.domains.routes.validity import refit

# Budgets for one form of a mistake, in states searched. They keep a survey quick whatever the tests' size.
_STATES = 25_000
_STATES_FOR_RARE_FORMS = 2_500
_STATES_FOR_SIZE = 120_000

# Random mazes do not show these mistakes.
_CRAFTED = {"slow-queue": crowded_room, "sum-overflows": merging_corridor, "zero-count": multiple_of_modulus}

Sized = tuple[int, str, Maze]  # a test's states, name and maze


def survey(
    rules: Rules,
    tests: Sequence[tuple[str, Maze]],
    others: Mapping[str, Rules] | None = None,
    accepts: Callable[[Maze], bool] = lambda maze: True,
    added: Sequence[Maze] = (),
) -> list[Coverage]:
    """Returns one entry for each mistake, or one for each witness that it needs.

    A witness that `accepts` refuses is given only if no other is found.

    `others` are other problems' rules, by name. A right solution to one of them counts as a mistake here.
    If the rules allow no small maze, only the mistakes that show in time or depth are surveyed.
    """
    sized = ((_states(maze), name, maze) for name, maze in tests)
    # Added tests come last, so that they push no other test out of the budget. `found` has them tried anyway.
    by_effort = sorted(sized, key=lambda test: (test[2] in added, test[0]))
    mistakes = [*mistakes_for(rules), *(_solving(name, other) for name, other in (others or {}).items())]
    mistakes = [mistake for mistake in mistakes if mistake.needs_size or has_small_mazes(rules)]
    found = list(added)
    return [
        finding
        for _, forms in groupby(mistakes, key=lambda mistake: mistake.id)
        for finding in _survey_forms(rules, list(forms), by_effort, found, accepts)
    ]


def _solving(name: str, other: Rules) -> Mistake:
    def behaviour(maze: Maze) -> Behaviour:
        fitted = refit(other, maze)
        return Solves(other, fitted) if fitted else None

    return Mistake(name, "Solves another problem.", behaviour)


def _survey_forms(
    rules: Rules, forms: list[Mistake], tests: list[Sized], found: list[Maze], accepts: Callable[[Maze], bool]
) -> list[Coverage]:
    """Surveys the forms of one mistake, and adds new witnesses to `found`.

    The mazes in `found` are tried before new ones, so that one witness may serve several mistakes.
    """
    catchers: dict[Maze, str | None] = {}  # each with its name, if it is a test
    refused: list[Maze] = []
    for number, form in enumerate(forms):
        if any(catches(rules, form, maze) for maze in catchers):
            continue
        unfit = None
        for name, maze in _catchers(rules, form, number < COMMON_FORMS, tests, found):
            if name or accepts(maze):
                catchers[maze] = name
                break
            unfit = unfit or maze
        else:
            if unfit and not any(catches(rules, form, maze) for maze in refused):
                refused.append(unfit)
    missed = [maze for maze, name in catchers.items() if name is None]
    found += [maze for maze in missed if maze not in found]
    id = forms[0].id
    needed = [Coverage(id, witness=maze, rare=forms[0].rare) for maze in missed + refused]
    return needed or [Coverage(id, next(iter(catchers.values()), None))]


def _catchers(
    rules: Rules, form: Mistake, common: bool, tests: list[Sized], found: list[Maze]
) -> Iterator[tuple[str | None, Maze]]:
    """Yields the tests that catch this form, then new mazes that do. A new maze has no name."""
    budget = _STATES_FOR_SIZE if form.needs_size else _STATES if common else _STATES_FOR_RARE_FORMS
    own = (maze for _, _, maze in _affordable(tests, budget, form.needs_size))
    for maze in chain(own, found, _candidates(rules, form, common)):
        if (form.needs_size or _states(maze) <= budget) and catches(rules, form, maze):
            yield next((name for _, name, test in tests if test == maze), None), maze


def _affordable(tests: list[Sized], budget: int, counts_only: bool) -> Iterator[Sized]:
    """Yields the smallest tests within the budget. Counting steps has a bounded cost on any maze."""
    for test in tests:
        budget -= min(test[0], MAX_STATES) if counts_only else test[0]
        if budget < 0:
            return
        yield test


def _candidates(rules: Rules, mistake: Mistake, common: bool) -> Iterable[Maze]:
    if mistake.id in _CRAFTED:
        return filter(None, [_CRAFTED[mistake.id](rules)])
    if mistake.id == "straight-way-unchecked":
        return blocked_straight_ways(rules)
    if mistake.rare:
        return cluttered_rooms(rules)
    if mistake.needs_size:
        sizes = (nearest_size(rules, (side, side)) for side in (12, 25, 51, 101))
        return filter(None, (shape(rules, size) for size in sizes for shape in (room, corridor)))
    if not common:
        return small_samples(rules)[::4]
    return _small_then_larger(rules)


def _small_then_larger(rules: Rules) -> Iterator[Maze]:
    yield from small_samples(rules)
    for _, maze in large_samples(rules):
        if _states(maze) > _STATES // 10:
            return
        yield maze


def _states(maze: Maze) -> int:
    tiles = "".join(maze.rows)
    carried = tiles.count(CHECKPOINT) + sum(key in tiles for key in KEYS)
    return maze.area * (maze.breaks + 1) << carried
