"""Finds mazes that catch a mistake (its witnesses), and mazes that tell two mistakes apart."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, islice

from judge.domains.interface import evenly_spaced
from judge.domains.routes.maze import Maze
from judge.domains.routes.mistakes.behaviour import Mistake, agrees, is_caught, predicted_output
from judge.domains.routes.mistakes.catalog import mistakes_for
from judge.domains.routes.rules import Rules
from judge.domains.routes.sample_mazes import small_samples, variations
from judge.domains.routes.shrink import MazeSimplifier, weight
from judge.domains.routes.solve.search import search
from judge.domains.shrink import shrink

COMMON_FORMS = 4
_SHRINK_TRIES = 120
_SHRUNK_WITNESSES = 6
_SMALL_CELLS = 16
_MAX_SOLVED = 60
_MAX_VARIATIONS = 100


def catches(rules: Rules, mistake: Mistake, maze: Maze) -> bool:
    return is_caught(rules, maze, mistake.behaviour(maze))


@lru_cache(maxsize=512)
def witnesses(rules: Rules, mistake: Mistake, most: int) -> list[Maze]:
    """Returns the smallest samples that catch a mistake.

    If they are few, it adds similar mazes, because one case proves little.
    """

    def caught(mazes: Iterable[Maze]) -> Iterator[Maze]:
        return (maze for maze in mazes if catches(rules, mistake, maze))

    found = list(islice(caught(small_samples(rules)), most))
    alike = islice((near for maze in found for near in variations(rules, maze)), _MAX_VARIATIONS)
    return list(islice(dict.fromkeys([*found, *caught(alike)]), most)) if len(found) < most // 3 else found


@lru_cache(maxsize=512)
def smallest_witness(rules: Rules, mistake: Mistake) -> Maze | None:
    """Returns a shrunk witness. Shrinking can get stuck, so it tries several until one is small."""
    best: Maze | None = None
    for maze in witnesses(rules, mistake, _SHRUNK_WITNESSES):
        shrunk = shrink(
            MazeSimplifier(rules), maze, lambda maze: catches(rules, mistake, maze), _SHRINK_TRIES
        )
        best = min(best or shrunk, shrunk, key=weight)
        if best.area <= _SMALL_CELLS:
            break
    return best


@lru_cache(maxsize=512)
def solved_despite(rules: Rules, mistake: Mistake) -> list[Maze]:
    """Returns mazes whose route is found despite the mistake.

    They tell it apart from a solution that hardly ever finds a route.
    """
    routed = (maze for maze in small_samples(rules) if len(search(rules, maze).route) > 2)
    spared = (maze for maze in routed if predicted_output(mistake.behaviour(maze)) is not None)
    return list(islice((maze for maze in spared if not catches(rules, mistake, maze)), _MAX_SOLVED))


def telling_apart(rules: Rules, one: Mistake, other: Mistake) -> Iterator[Maze]:
    """Yields mazes on which `other` cannot print what `one` does."""
    for maze in small_samples(rules):
        behaviour = one.behaviour(maze)
        output = predicted_output(behaviour)
        if output is not None:
            right = not is_caught(rules, maze, behaviour)
            if not agrees(other.behaviour(maze), output, right):
                yield maze


@lru_cache(maxsize=32)
def covering(rules: Rules, most_forms: int | None = None) -> list[Maze]:
    """Returns a few mazes that together catch every mistake, in all its forms or in its commonest."""
    chosen: list[Maze] = []
    in_answers = (mistake for mistake in mistakes_for(rules) if not (mistake.needs_size or mistake.rare))
    for _, forms in groupby(in_answers, key=lambda mistake: mistake.id):
        for form in islice(forms, most_forms):
            if not any(catches(rules, form, maze) for maze in reversed(chosen)):
                chosen += witnesses(rules, form, 1)
    return chosen


@lru_cache(maxsize=32)
def probes(rules: Rules, count: int) -> list[Maze]:
    """Returns about `count` mazes, smallest first.

    Some catch the common mistakes, and the rest cover all sizes.
    """
    chosen = covering(rules, COMMON_FORMS)
    others = [maze for maze in small_samples(rules) if maze not in chosen]
    return sorted([*chosen, *evenly_spaced(others, max(count - len(chosen), count // 3))], key=weight)
