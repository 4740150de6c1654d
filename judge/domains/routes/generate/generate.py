"""Generates mazes from recipes and seeds, for any rules."""

from collections.abc import Iterator
from itertools import count, product
from math import isqrt

from judge.core.random import SeededRandom
from judge.domains.routes.generate import tricky
from judge.domains.routes.generate.draft import MazeDraft
from judge.domains.routes.generate.layout import SMALL_AREA, lay_out
from judge.domains.routes.generate.narrow import narrowed
from judge.domains.routes.generate.recipes import Recipe, Shape, side_ranges
from judge.domains.routes.maze import Maze
from judge.domains.routes.rules import CHECKPOINT, CORNERS, DOORS, KEYS, MARKED, OPEN, WALL, Rules
from judge.domains.routes.solve.search import search
from judge.domains.routes.validity import flaw
from judge.errors import SpecError

ATTEMPTS = 12
SMALL_SHAPES: tuple[Shape, ...] = ("open", "braided", "serpentine")


def generate(rules: Rules, recipe: Recipe, seed: str) -> Maze:
    """Returns a valid maze, as close to the recipe as the rules and the size allow.

    For example, a 1×1 room has a route even if the recipe asks for none.
    """
    rng = SeededRandom(seed)
    height, width = _size(rules, recipe, rng)
    is_tricky = recipe.shape == "tricky"
    if is_tricky:
        recipe = tricky.varied(rules, recipe, rng)
    wants_route = True if rules.always_solvable else recipe.wants_route
    for size in _sizes_near(rules, height, width):
        fallback = None
        for attempt in range(ATTEMPTS):
            plain = attempt >= ATTEMPTS * 2 // 3
            maze = _attempt(rules, recipe, size, wants_route, rng, plain=plain, is_tricky=is_tricky)
            if not flaw(rules, maze):
                if wants_route is None or wants_route == (search(rules, maze).length is not None):
                    return maze
                fallback = fallback or maze
                if wants_route and not _can_have_route(rules, maze):
                    break
        if fallback:
            return fallback
    raise SpecError(
        f"No valid maze of about {height}×{width} could be generated under these grid rules.",
        "Check that the moves can lead from the start to the goal.",
    )


def small_mazes(rules: Rules, seed: str) -> Iterator[Maze]:
    """Yields valid mazes without end: a few of each size from the smallest up, then of random sizes."""
    rng = SeededRandom(seed)
    sides = [range(least, min(most, max(7, least + 3)) + 1) for least, most in rules.side_ranges]
    sizes = [(h, w) for h, w in product(*sides) if h == w or not rules.square]
    sizes.sort(key=lambda size: (size[0] * size[1], size))
    turns = count()

    def one(height: int, width: int) -> Maze:
        shape = rng.pick(SMALL_SHAPES) if rng.chance(0.3) else "random"
        solvable = rng.pick([True, True, None, None])
        recipe = Recipe(shape, f"{height}x{width}", solvable=solvable, density=rng.random() / 2)
        if rng.chance(0.1):
            recipe = Recipe("random", recipe.size, blocked="start" if rng.chance(0.5) else "goal")
        return generate(rules, recipe, f"{seed}/{next(turns)}")

    seen = set()
    for size in sizes:
        for _ in range(24 if rules.square else 6):
            if (maze := one(*size)) not in seen:
                seen.add(maze)
                yield maze
    while True:
        yield one(*rng.pick(sizes[len(sizes) // 4 :]))


def _size(rules: Rules, recipe: Recipe, rng: SeededRandom) -> tuple[int, int]:
    height, width = (
        min(max(rng.between(*asked), least), most)
        for asked, (least, most) in zip(side_ranges(rules, recipe), rules.side_ranges, strict=True)
    )
    return (isqrt(height * width),) * 2 if rules.square else (height, width)


def _sizes_near(rules: Rules, height: int, width: int) -> Iterator[tuple[int, int]]:
    """Yields the size itself, then nearby ones in case no maze of that size is valid.

    For example, two markers do not fit in one cell.
    """
    (least_rows, most_rows), (least_columns, most_columns) = rules.side_ranges
    changes = product([0, 1, 2, 3, 4, -1, -2, -3], repeat=2)
    for down, right in sorted(changes, key=lambda change: sum(map(abs, change))):
        fits = least_rows <= height + down <= most_rows and least_columns <= width + right <= most_columns
        if fits and (down == right or not rules.square):
            yield height + down, width + right


def _can_have_route(rules: Rules, maze: Maze) -> bool:
    """False if the ends are fixed and the moves cannot join them even in an open room."""
    if rules.start not in CORNERS or rules.goal not in CORNERS:
        return True
    room = Maze((OPEN * maze.width,) * maze.height, maze.starts, maze.goals)
    return search(Rules(moves=rules.moves), room).length is not None


def _attempt(
    rules: Rules,
    recipe: Recipe,
    size: tuple[int, int],
    wants_route: bool | None,
    rng: SeededRandom,
    *,
    plain: bool,
    is_tricky: bool,
) -> Maze:
    """Makes one maze, which may not match the recipe.

    A plain one has no keys or checkpoints, so it is more likely to match.
    """
    draft = lay_out(rules, recipe, size, rng)
    draft.breaks = _breaks(rules, recipe, size, rng)
    if wants_route is not None:
        draft.connect()
    if is_tricky:
        tricky.obstruct(draft)
    if wants_route and draft.breaks and not plain:
        _need_breaks(draft, size)
    few_items = size[0] * size[1] <= SMALL_AREA and not (is_tricky and rng.chance(0.7))
    items, lost_key = ([], False) if plain else _add_items(draft, recipe, few_items, wants_route)
    if wants_route is False and not lost_key:
        is_cut_off = is_tricky and not plain and _cut_off(draft, recipe, items)
        if not is_cut_off:
            _block(draft, recipe, items, plain=plain)
    if rules.terrain:
        ends = (rules.start, draft.starts), (rules.goal, draft.goals)
        draft.add_terrain(spared=[end for place, cells in ends if place in MARKED for end in cells])
    maze = draft.maze()
    return narrowed(rules, maze) if rules.answer == "matrix" and not rules.wants_shortest else maze


def _cut_off(draft: MazeDraft, recipe: Recipe, items: list[int]) -> bool:
    """Tries to end every route to a goal or an item with single walls, which a break would pass."""
    if draft.breaks or recipe.blocked:
        return False
    return tricky.cut_off(draft, [draft.rng.pick(items + draft.goals)] if items else draft.goals)


def _need_breaks(draft: MazeDraft, size: tuple[int, int]) -> None:
    if draft.breaks <= _useful_breaks(size) and draft.rng.chance(0.5):
        draft.wall_off(draft.goals, draft.breaks, midway=True)  # only all k breaks get through
    elif draft.rules.allows_wall_at("goal") and draft.rng.chance(0.5):
        draft.put(WALL, set(draft.goals).difference(draft.starts))  # the last move needs a break


def _add_items(
    draft: MazeDraft, recipe: Recipe, few: bool, wants_route: bool | None
) -> tuple[list[int], bool]:
    """Adds keys, doors and checkpoints. Returns where the items are, and whether a key is left out."""
    rules, rng = draft.rules, draft.rng
    items: list[int] = []
    lost_key = False
    if rules.keys:
        items += draft.add_doors(rng.between(1, rules.keys) if few else rules.keys)
        if few and wants_route is None:
            draft.scatter(KEYS[: rules.keys] + DOORS[: rules.keys], rng.between(0, 2))
        elif items and rng.chance(0.5):
            lost_key = wants_route is False and not recipe.blocked
            _vary_a_key(draft, rng.pick(items), lose=lost_key)
    if rules.checkpoints:
        how_many = rng.between(0, rules.checkpoints) if few else rules.checkpoints
        items += draft.hide(CHECKPOINT, how_many, rules.tiles.replace(WALL, ""))
    return items, lost_key


def _vary_a_key(draft: MazeDraft, key: int, *, lose: bool) -> None:
    """Removes a key or adds copies of it, because solutions often assume that there is exactly one."""
    if lose:
        draft.put(OPEN, [key])
    else:
        draft.hide(chr(draft.board.tiles[key]), 2, OPEN + KEYS)


def _useful_breaks(size: tuple[int, int]) -> int:
    """Returns the number of breaks above which walls hardly matter."""
    return sum(size) // 4 + 1


def _breaks(rules: Rules, recipe: Recipe, size: tuple[int, int], rng: SeededRandom) -> int:
    least, most = rules.break_range
    useful = min(most, max(least, _useful_breaks(size)))
    varies = size[0] * size[1] <= SMALL_AREA or rng.chance(0.3)
    breaks = rng.between(least, useful) if varies else useful
    largest = size == (rules.row_range[1], rules.column_range[1])
    return most if largest and recipe.shape == "random" and recipe.wants_route else breaks


def _block(draft: MazeDraft, recipe: Recipe, items: list[int], *, plain: bool) -> None:
    """Blocks every route, if there is room. Unless the recipe says where, any rule may be the cause."""
    rules, rng = draft.rules, draft.rng
    if recipe.blocked == "start" and rules.allows_wall_at("start"):
        draft.put(WALL, draft.starts)
    elif recipe.blocked == "goal" and rules.allows_wall_at("goal") and not rules.break_range[0]:
        draft.put(WALL, draft.goals)
        draft.breaks = 0
    else:
        targets = [rng.pick(items)] if items and not recipe.blocked and rng.chance(0.6) else draft.goals
        midway = recipe.blocked == "midway" or (not recipe.blocked and rng.chance(0.5))
        if not _seal(draft, targets, midway=midway and targets is draft.goals) and plain:
            if rules.allows_wall_at("start"):
                draft.put(WALL, draft.starts)
            elif rules.goal == "border" or rules.allows_wall_at("goal"):
                draft.put(WALL, draft.goals)


def _seal(draft: MazeDraft, targets: list[int], *, midway: bool) -> bool:
    """Builds a barrier of k + 1 walls, and lowers k if that is needed. Returns False if there is no room."""
    while not draft.wall_off(targets, draft.breaks + 1, midway=midway):
        if draft.breaks == draft.rules.break_range[0]:
            return False
        draft.breaks -= 1
    return True
