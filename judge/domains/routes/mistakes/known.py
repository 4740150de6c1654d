"""The known mistakes of route problems, behind the interface that explaining and verifying use."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from judge.domains.interface import evenly_spaced
from judge.domains.known_mistakes import Coverage, KnownMistakes, Observation
from judge.domains.routes.maze import Maze
from judge.domains.routes.mistakes import witnesses
from judge.domains.routes.mistakes.behaviour import Behaviour, MayFail, Mistake, Prints, Slow, agrees
from judge.domains.routes.mistakes.catalog import mistakes_for
from judge.domains.routes.mistakes.strength import survey
from judge.domains.routes.rules import Rules
from judge.domains.routes.sample_mazes import corridor, nearest_size, small_samples, squared
from judge.domains.routes.solve.search import search

_ENOUGH_ROUTES = 3
_NEVER_ARRIVES = "never-finds-a-route", "It never finds a route."
_EDITS_OF_MOVES = ("moves", "constant", "off-by-one", "operator", "order", "removal")
# The kinds of edit that undo each mistake whose sentence names a cause. The others describe only behaviour.
_UNDONE_BY = {
    "goal-as-wall": ("symbol-test",),
    "accepts-blocked-goal": ("statement", "guard", "order"),
    "swaps-rows-and-columns": ("variable", "order"),
    "wraps-around": ("bound", "comparison", "constant"),
    "right-and-down": _EDITS_OF_MOVES,
    "missing-direction": _EDITS_OF_MOVES,
    "first-path": ("operator", "trap"),
    "memo-dfs": ("operator", "trap"),
    "stops-at-first-arrival": ("statement",),
    "unmarks-cells": ("removal",),
    "marks-late": ("mark", "statement", "variable"),
    "stack-not-reversed": ("trap", "order"),
    "marks-on-push": ("statement", "removal"),
    "breadth-first-order": ("operator", "trap"),
    "nearest-checkpoint-first": (),
    "one-key-of-a-kind": (),
    "visited-ignores-state": ("trap", "variable"),
}


class RouteMistakes(KnownMistakes):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @property
    def deep_recursion(self) -> Mistake:
        return next(form for form in self.forms() if form.id == "deep-recursion")

    def forms(self) -> list[Mistake]:
        return [form for form in mistakes_for(self.rules) if not form.rare]

    def fits(self, mistake: Mistake, seen: Observation) -> bool:
        behaviour = mistake.behaviour(seen.case)
        return _may_overrun(behaviour, seen) or agrees(behaviour, seen.output, seen.right)

    def predicts(self, mistake: Mistake, seen: Observation) -> bool:
        behaviour = mistake.behaviour(seen.case)
        return behaviour is not None and not _may_overrun(behaviour, seen)

    def is_vague(self, mistake: Mistake, case: Maze) -> bool:
        return isinstance(mistake.behaviour(case), MayFail)

    def steps(self, mistake: Mistake, case: Maze) -> float | None:
        behaviour = mistake.behaviour(case)
        return behaviour.steps if isinstance(behaviour, Slow) else None

    def covering(self) -> list[Maze]:
        return witnesses.covering(self.rules)

    def witnesses(self, mistake: Mistake, most: int) -> list[Maze]:
        return witnesses.witnesses(self.rules, mistake, most)

    def smallest_witness(self, mistake: Mistake) -> Maze | None:
        return witnesses.smallest_witness(self.rules, mistake)

    def solved_despite(self, mistake: Mistake) -> list[Maze]:
        return witnesses.solved_despite(self.rules, mistake)

    def controls(self, failures: Sequence[Maze], count: int) -> Iterator[Maze]:
        """The vague mistakes confuse rows with columns, so they are right on square mazes."""
        yield from filter(None, (squared(self.rules, maze) for maze in failures[:count]))
        yield from evenly_spaced(
            [maze for maze in small_samples(self.rules) if maze.height == maze.width], 3 * count
        )

    def telling_apart(self, one: Mistake, other: Mistake) -> Iterator[Maze]:
        return witnesses.telling_apart(self.rules, one, other)

    def without_choices(self, case: Maze) -> Maze | None:
        side = max(case.height, case.width, 9) | 1
        return corridor(self.rules, nearest_size(self.rules, (side, side)))

    def symptom(self, seen: Iterable[Observation]) -> tuple[str, str] | None:
        routed = [run for run in seen if len(search(self.rules, run.case).route) > 1]
        gave_up = all(run.output and run.output.split() == self.rules.missing.split() for run in routed)
        return _NEVER_ARRIVES if gave_up and len(routed) >= _ENOUGH_ROUTES else None

    def agrees_with_fix(self, mistake: str, kind: str) -> bool | None:
        return kind in _UNDONE_BY[mistake] if mistake in _UNDONE_BY else None

    def survey(
        self,
        tests: Sequence[tuple[str, Maze]],
        parent: Any,
        accepts: Callable[[Maze], bool],
        added: Sequence[Maze],
    ) -> list[Coverage]:
        return survey(self.rules, tests, {"parent": parent.rules} if parent else {}, accepts, added)


def _may_overrun(behaviour: Behaviour, seen: Observation) -> bool:
    return seen.index_error and isinstance(behaviour, Prints) and behaviour.or_overruns
