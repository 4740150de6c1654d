"""The first step of generating a maze: its walls, its starts and its goals."""

from itertools import product

from judge.core.random import SeededRandom
from judge.domains.routes.generate.draft import MazeDraft
from judge.domains.routes.generate.recipes import Recipe
from judge.domains.routes.generate.shapes import lay_walls
from judge.domains.routes.maze import Cell, border, corner, painted
from judge.domains.routes.rules import CORNERS, OPEN, WALL, Rules

SMALL_AREA = 400  # up to here ends, keys and k vary freely; above it a test is as hard as the rules allow

Size = tuple[int, int]


def lay_out(rules: Rules, recipe: Recipe, size: Size, rng: SeededRandom) -> MazeDraft:
    height, width = size
    small = height * width <= SMALL_AREA
    crowded = not small and "markers" in (rules.start, rules.goal)  # at random, some two would be neighbours
    far = crowded or (recipe.ends == "far" if recipe.ends else not small)

    # An open border would end every route at once, so most such mazes get a frame with one way out.
    frame = int(rules.goal == "border" and min(size) > 2 and (far or rng.chance(0.6)))
    rows = lay_walls(recipe, height - 2 * frame, width - 2 * frame, rng)
    if frame:
        rows = [WALL * width, *(WALL + row + WALL for row in rows), WALL * width]
    first, last = (frame, frame), (height - 1 - frame, width - 1 - frame)
    if far:
        rows, first, last = _turned(rules, rows, first, last, rng)
    else:
        first, last = _two_cells_between(first, last, rng)

    starts = _ends(rules.start, first, size, rng, far=far)
    goals = _ends(rules.goal, last, size, rng, far=far)
    if rules.goal == "border":
        edge = [cell for cell in border(*size) if cell not in starts]
        exits = [(last[0], 0 if last[1] < width // 2 else width - 1)] if frame else rng.sample(edge, 1)
        rows = list(painted(rows, ((cell, OPEN) for cell in exits)))
        goals = [(r, c) for r, c in edge if rows[r][c] != WALL]
    goals = sorted(set(goals) - set(starts)) or goals
    starts = sorted(set(starts) - set(goals)) or starts

    draft = MazeDraft(rules, rng, rows, starts, goals)
    _open_ends(draft, recipe)
    return draft


def _open_ends(draft: MazeDraft, recipe: Recipe) -> None:
    """Removes the walls on starts and goals. Where the rules and the recipe allow it, some may stay."""
    rules, rng = draft.rules, draft.rng
    share_left = 0.3 if recipe.wants_route is None and not rules.always_solvable else 0
    if not (rules.allows_wall_at("start") and rng.chance(share_left)):
        draft.put(OPEN, draft.starts)
    if not (rules.allows_wall_at("goal") and rng.chance(share_left)):
        draft.put(OPEN, draft.goals)


def _two_cells_between(top_left: Cell, bottom_right: Cell, rng: SeededRandom) -> tuple[Cell, Cell]:
    """Picks two cells in the rectangle. Sometimes they are the same cell."""
    cells = list(product(range(top_left[0], bottom_right[0] + 1), range(top_left[1], bottom_right[1] + 1)))
    first = rng.pick(cells)
    others = [cell for cell in cells if cell != first]
    return first, rng.pick(others if others and rng.chance(0.7) else cells)


def _turned(
    rules: Rules, rows: list[str], first: Cell, last: Cell, rng: SeededRandom
) -> tuple[list[str], Cell, Cell]:
    """Mirrors a layout and its two far corners, so that routes run the way the rules fix, or else any way."""
    fixed = [
        (place.startswith(upside), place.endswith(side))
        for place, upside, side in ((rules.start, "bottom", "right"), (rules.goal, "top", "left"))
        if place in CORNERS
    ]
    offsets = set(rules.offsets)
    free = all({(-down, right), (down, -right)} <= offsets for down, right in offsets)
    upside_down, mirrored = fixed[0] if fixed else (free and rng.chance(0.5), free and rng.chance(0.5))
    if upside_down:
        rows, first, last = rows[::-1], (last[0], first[1]), (first[0], last[1])
    if mirrored:
        rows, first, last = [row[::-1] for row in rows], (first[0], last[1]), (last[0], first[1])
    return rows, first, last


def _ends(place: str, anchor: Cell, size: Size, rng: SeededRandom, *, far: bool) -> list[Cell]:
    if place in CORNERS:
        return [corner(place, *size)]
    if place != "markers":
        return [anchor]
    # Far ends lie near their corner, and are so many that a search from each in turn is too slow.
    area = size[0] * size[1]
    extra = rng.between(0, min(3, area // 4)) if area <= SMALL_AREA else area // 100
    down, across = (
        (max(0, at - side // 4), min(side - 1, at + side // 4)) if far else (0, side - 1)
        for at, side in zip(anchor, size, strict=True)
    )
    return sorted({anchor, *((rng.between(*down), rng.between(*across)) for _ in range(extra))})
