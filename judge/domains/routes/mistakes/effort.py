"""Estimates the work of a wasteful search, without running it."""

import random
from collections import Counter

from judge.domains.routes.mistakes.behaviour import HOPELESS_STEPS
from judge.domains.routes.mistakes.space import Space, State

PYTHON_DEPTH = 1000  # the shallowest limit on recursion among the languages
MAX_STATES = 20_000  # past these a count stops, and is a lower bound
_DIVES = 8


def backtracking_calls(space: Space) -> float:
    """Estimates the calls of a search that tries every path.

    It takes the lower of two estimates, because one may be far too high.
    """
    rng = random.Random(0)
    return min(sum(_dive(space, rng) for _ in range(_DIVES)) / _DIVES for _ in range(2))


def _dive(space: Space, rng: random.Random) -> float:
    """Estimates a search tree's size by Knuth's method: descend at random, and multiply the choices."""
    on_path: set[State] = set()
    choices, level, calls = space.starts, 1.0, 0.0
    while choices and calls < HOPELESS_STEPS**2 and len(on_path) < MAX_STATES // _DIVES:
        level *= len(choices)
        calls += level
        state = choices[int(rng.random() * len(choices))]
        on_path.add(state)
        choices = [] if space.is_goal(state) else [it for it in space.after(state) if it not in on_path]
    return calls


def late_marking_pops(space: Space) -> float:
    """Counts the pops of a search that marks a cell only when it leaves the queue.

    Such a queue holds a cell at least once for each shortest way to it.
    """
    ring = Counter(space.starts)
    marked: set[State] = set()
    pops = 0
    while ring and pops < HOPELESS_STEPS**2 and len(marked) < MAX_STATES:
        if any(map(space.is_goal, ring)):
            break
        pops += ring.total()
        marked.update(ring)
        inner, ring = ring, Counter()
        for state, copies in inner.items():
            for following in space.after(state):
                if following not in marked:
                    ring[following] += copies
    return pops


def recurses_too_deep(space: Space) -> bool:
    visited: set[State] = set()
    choices = [iter(space.starts)]
    while choices and len(choices) <= PYTHON_DEPTH + 1 and len(visited) < MAX_STATES:
        state = next((state for state in choices[-1] if state not in visited), None)
        if state is None:
            choices.pop()
        elif space.is_goal(state):
            break
        else:
            visited.add(state)
            choices.append(space.after(state))
    return len(choices) > PYTHON_DEPTH + 1
