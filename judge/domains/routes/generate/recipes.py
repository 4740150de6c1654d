"""How a spec asks for generated tests."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from judge.domains.routes.maze import Maze
from judge.domains.routes.rules import Rules

_SIDE = r"(max|[1-9][0-9]{0,8}(-([1-9][0-9]{0,8}|max))?)"
Size = Annotated[
    str,
    Meta(
        pattern=rf"^{_SIDE}( ?[x×] ?{_SIDE})?$",
        description="A size is like 40, 3x7, 2-5 (a range for each side), max or 1xmax.",
    ),
]
Shape = Literal[
    "random", "open", "rooms", "perfect", "braided", "spiral", "serpentine", "branching", "tricky"
]

_MAX_INHERITED_STATES = 800_000  # in all the tricky mazes of one recipe


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    """Generated mazes of one kind. Each also gets whatever the rules add: terrain, keys, checkpoints."""

    shape: Annotated[Shape, Meta(description="How the walls are laid out.")] = "random"
    size: Size | Annotated[int, Meta(ge=1)] = "max"
    count: Annotated[int, Meta(ge=1, le=2000, description="How many tests to make.")] = 1
    solvable: Annotated[
        bool | None, Meta(description="Whether there is a route. By default, as the walls fall.")
    ] = None
    blocked: Annotated[
        Literal["start", "goal", "around-goal", "midway"] | None,
        Meta(description="Where a wall stops every route."),
    ] = None
    density: Annotated[
        Annotated[float, Meta(ge=0, le=1)] | None, Meta(description="The share of walls in `shape: random`.")
    ] = None
    ends: Annotated[
        Literal["far", "random"] | None,
        Meta(description="Where marked or given ends lie. By default, far apart above 400 cells."),
    ] = None

    @property
    def wants_route(self) -> bool | None:
        return False if self.blocked else self.solvable


DEFAULT_GROUPS: tuple[tuple[str, int, tuple[Recipe, ...]], ...] = (
    (
        "edges",
        10,
        (
            Recipe("open", "1"),
            Recipe("open", "1x2"),
            Recipe("open", "1x7"),
            Recipe("open", "7x1"),
            Recipe("open", "1x5", blocked="midway"),
            Recipe("open", "2x5"),
            Recipe("serpentine", "5x3", solvable=True, ends="far"),
            Recipe("open", "3x4", blocked="start"),
            Recipe("open", "4x3", blocked="goal"),
            Recipe("open", "3x4", blocked="around-goal", ends="far"),
        ),
    ),
    (
        "small",
        30,
        (
            Recipe("random", "3-5", 6, solvable=True),
            Recipe("random", "3-5", 3, solvable=False),
            Recipe("serpentine", "5x6", solvable=True, ends="far"),
            Recipe("perfect", "5-7", 2, solvable=True, ends="far"),
            Recipe("tricky", "3-5", 30),
        ),
    ),
    (
        "medium",
        30,
        (
            Recipe("random", "15-40", 3, solvable=True),
            Recipe("random", "15-40", solvable=False),
            Recipe("perfect", "21-40", solvable=True),
            Recipe("braided", "21-40", 2, solvable=True),
            Recipe("spiral", "21-30", solvable=True),
            Recipe("rooms", "21-40", solvable=True),
            Recipe("open", "21-40"),
            Recipe("open", "21-40", blocked="around-goal"),
            Recipe("tricky", "6-12", 150),
            Recipe("tricky", "13-24", 40),
        ),
    ),
    (
        "large",
        30,
        (
            Recipe("random", "max", solvable=True, density=0.25),
            Recipe("braided", "maxx300", solvable=True),
            Recipe("spiral", "max", solvable=True),
            Recipe("open", "max", blocked="around-goal"),
            Recipe("rooms", "300xmax", blocked="midway"),
            Recipe("open", "1xmax", solvable=True, ends="far"),
            Recipe("tricky", "40-60", 6, solvable=True, ends="far"),
            Recipe("branching", "max", solvable=True),
            Recipe("perfect", "301", solvable=True),
        ),
    ),
)


def side_ranges(rules: Rules, recipe: Recipe) -> list[tuple[int, int]]:
    """Returns the ranges of rows and of columns that the recipe asks for."""
    sides = str(recipe.size).replace("max", "M").replace("×", "x").replace(" ", "").split("x")
    ranges = []
    for side, (_, most) in (sides[0], rules.row_range), (sides[-1], rules.column_range):
        ends = [most if end == "M" else int(end) for end in side.split("-")]
        ranges.append((min(ends), max(ends)))
    return ranges


def most_cells(rules: Rules, recipe: Recipe) -> int:
    """Returns the largest number of cells that all the recipe's mazes can have together."""
    rows, columns = (
        min(max(high, least), most)
        for (_, high), (least, most) in zip(side_ranges(rules, recipe), rules.side_ranges, strict=True)
    )
    return recipe.count * rows * columns


def affordable(rules: Rules, recipe: Recipe) -> Recipe:
    """Lowers an inherited count of tricky mazes, where the rules make them costly or allow only a few."""
    if recipe.shape != "tricky":
        return recipe
    cells = most_cells(rules, recipe) // recipe.count
    states = cells * max(rules.layers, 8)  # placing the walls costs as much as several searches
    return replace(recipe, count=max(1, min(recipe.count, _MAX_INHERITED_STATES // states, 2 * cells)))


def misfit(rules: Rules, recipe: Recipe) -> str | None:
    """Returns why the rules cannot give what the recipe asks for, or None.

    The generator still accepts such a recipe and adapts it, because an inherited one may not fit.
    """
    for name, (low, high), (least, most) in zip(
        ("rows", "columns"), side_ranges(rules, recipe), rules.side_ranges, strict=True
    ):
        if low < least or high > most:
            return f"the size {recipe.size} is past the bounds of the rules: {least} to {most} {name}"
    if recipe.blocked and recipe.solvable:
        return "a blocked maze cannot be solvable"
    if recipe.wants_route is False and rules.always_solvable:
        return "the rules say that every maze is solvable"
    if recipe.blocked in ("start", "goal") and not rules.allows_wall_at(recipe.blocked):
        return f"the rules do not let the {recipe.blocked} be a wall: see `may_be_wall`"
    if recipe.density is not None and recipe.shape != "random":
        return "only `shape: random` has a density"
    return None


def about(recipe: Recipe, maze: Maze) -> str:
    """Describes a maze in a few words that are safe to tell a submitter: they do not reveal the answer."""
    names = {
        "random": "random walls",
        "open": "open room",
        "perfect": "perfect maze",
        "braided": "braided maze",
        "branching": "branching corridors",
        "tricky": "maze",
    }
    return f"{maze.height}×{maze.width} {names.get(recipe.shape, recipe.shape)}"
