"""Mazes on which a mistake shows, and mazes that tell two mistakes apart."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from judge.grid.maze import Maze
from judge.grid.mistakes.behaviour import Mistake, agrees, foretold_output, is_caught
from judge.grid.mistakes.catalog import mistakes_for
from judge.grid.mistakes.specimens import small_specimens
from judge.grid.rules import Rules
from judge.grid.shrink import shrink, weight

_SHRINK_TRIES = 120
_SHRUNK_WITNESSES = 6
_SMALL_CELLS = 16


def catches(rules: Rules, mistake: Mistake, maze: Maze) -> bool:
    return is_caught(rules, maze, mistake.behaviour(maze))


@lru_cache(maxsize=512)
def witnesses(rules: Rules, mistake: Mistake, most: int) -> list[Maze]:
    """The smallest specimens that catch it."""
    return list(islice((maze for maze in small_specimens(rules) if catches(rules, mistake, maze)), most))


@lru_cache(maxsize=512)
def smallest_witness(rules: Rules, mistake: Mistake) -> Maze | None:
    """Shrinking can end in a dead end, so while the best is not small, another witness gets a turn."""
    best: Maze | None = None
    for maze in witnesses(rules, mistake, _SHRUNK_WITNESSES):
        shrunk = shrink(rules, maze, lambda maze: catches(rules, mistake, maze), _SHRINK_TRIES)
        best = min(best or shrunk, shrunk, key=weight)
        if best.area <= _SMALL_CELLS:
            break
    return best


def telling_apart(rules: Rules, one: Mistake, other: Mistake) -> Iterator[Maze]:
    """Mazes on which `other` cannot print what `one` does."""
    for maze in small_specimens(rules):
        behaviour = one.behaviour(maze)
        output = foretold_output(behaviour)
        if output is not None:
            right = not is_caught(rules, maze, behaviour)
            if not agrees(other.behaviour(maze), output, right):
                yield maze


@lru_cache(maxsize=32)
def probes(rules: Rules, count: int) -> list[Maze]:
    """Smallest first: mazes that catch each mistake's commonest forms, and others up to about `count`."""
    chosen: list[Maze] = []
    forms: dict[str, list[Mistake]] = {}
    for mistake in mistakes_for(rules):
        if not mistake.needs_size:
            forms.setdefault(mistake.id, []).append(mistake)
    for mistake in (mistake for some in forms.values() for mistake in some[:2]):
        if not any(catches(rules, mistake, maze) for maze in chosen):
            chosen += witnesses(rules, mistake, 1)
    others = [maze for maze in small_specimens(rules) if maze not in chosen]
    wanted = max(count - len(chosen), count // 3)
    return sorted(chosen + others[:: max(1, len(others) // wanted)][:wanted], key=weight)
