"""Mazes on which a search that is nearly right goes wrong.

Walls are put on a shortest route, one after another. Each leaves the next best route as the best, so the maze
ends with several routes of nearly the same length, and the one that looks best is seldom among the shortest.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from judge.core.random import SeededRandom
from judge.domains.routes.generate.draft import MazeDraft
from judge.domains.routes.generate.recipes import Recipe, Shape
from judge.domains.routes.rules import OPEN, WALL, Rules

_LAYOUTS: tuple[Shape, ...] = ("random", "random", "random", "random", "braided", "rooms")
_MAX_WALLS = 24  # each costs a search


def varied(rules: Rules, recipe: Recipe, rng: SeededRandom) -> Recipe:
    """Chooses what the recipe leaves open: the first layout, the ends, and whether there is a route."""
    share_with_route = 0.9 if rules.wants_shortest else 0.6
    most_walls = 0.55 if len(rules.offsets) > 4 or rules.breakable else 0.3
    return replace(
        recipe,
        shape=rng.pick(_LAYOUTS),
        density=rng.random() * most_walls,
        ends=recipe.ends or ("far" if rng.chance(0.5) else "random"),
        solvable=rng.chance(share_with_route) if recipe.wants_route is None else recipe.wants_route,
    )


def obstruct(draft: MazeDraft) -> None:
    """Puts some walls on shortest routes, but leaves a route."""
    board, rng = draft.board, draft.rng
    route = _shortest_route(draft, draft.goals)
    for _ in range(rng.between(0, min(board.height + board.width, _MAX_WALLS))):
        if not route:
            return
        wall = route.pop(rng.between(0, len(route) - 1))
        draft.put(WALL, [wall])
        if (next_best := _shortest_route(draft, draft.goals)) is None:
            draft.put(OPEN, [wall])
        else:
            route = next_best


def cut_off(draft: MazeDraft, targets: Sequence[int]) -> bool:
    """Puts walls on shortest routes until none is left, so that one wall decides. False if that fails."""
    for _ in range(2 * _MAX_WALLS):
        route = _shortest_route(draft, targets)
        if not route:
            return route is None
        draft.put(WALL, [draft.rng.pick(route)])
    return False


def _shortest_route(draft: MazeDraft, targets: Sequence[int]) -> list[int] | None:
    """Returns the cells that could be walls on a random shortest route. None if there is no route."""
    board, wanted = draft.board, set(targets)
    rings: list[list[int]] = []
    for ring in board.rings(draft.starts, draft.rules.tiles.replace(WALL, "")):
        if reached := wanted.intersection(ring):
            route = [min(reached)]
            for inner in reversed(rings):
                route.append(
                    draft.rng.pick([it for step in board.steps if (it := route[-1] - step) in inner])
                )
            return draft.spare(route[1:])
        rings.append(ring)
    return None
