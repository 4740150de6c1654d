"""How a spec asks for generated tests, and the tests that a problem gets when it does not ask."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from judge.core.random import SeededRandom
from judge.core.yaml.nodes import Node
from judge.domains.typed.kinds import (
    Array,
    BinaryTree,
    Calls,
    Graph,
    Grid,
    Kind,
    Number,
    Record,
    Text,
    sizes_of,
    walk,
)
from judge.domains.typed.shapes import LARGEST, Plan, Shape, Values, shapes_of

Size = Annotated[
    str,
    Meta(pattern=r"^(min|max|[0-9]{1,9}(-[0-9]{1,9})?)$", description="A size is like 40, 2-10, min or max."),
]
Where = Annotated[dict[str, Node], Meta(description="Tighter bounds, such as {n: 1..100}.")]
Aspect = Literal["even", "wide", "tall"]

_MAX_LARGE_SHAPES = 8
_MIXED: tuple[Values, ...] = ("near",) * 12 + ("any",) * 4 + ("extremes", "extremes", "low", "high")


class TypedRecipe(Struct, frozen=True, forbid_unknown_fields=True):
    """Tests that are generated from `input:`."""

    size: Size = "max"
    count: Annotated[int, Meta(ge=1, le=2000, description="How many tests to make.")] = 1
    shape: Annotated[Shape | None, Meta(description="By default, each test has another.")] = None
    values: Annotated[Values | None, Meta(description="By default, each test has others.")] = None
    aspect: Annotated[Aspect, Meta(description="wide: the first size is 1. tall: the others are.")] = "even"
    variant: Annotated[int | None, Meta(ge=0, description="Which symbols a grid's shape is made of.")] = None
    where: Where = {}


def plan_of(recipe: TypedRecipe, record: Record, rng: SeededRandom) -> Plan:
    """Makes the choices that the recipe leaves open."""
    sizes = {"min": [0], "max": [LARGEST]}.get(recipe.size) or list(map(int, recipe.size.split("-")))
    shapes = [shape for kind in walk(record) for shape in shapes_of(kind)]
    shape = recipe.shape or (rng.pick(shapes) if shapes and rng.chance(0.45) else "random")
    values = recipe.values or (rng.pick(_MIXED) if max(sizes) <= 1000 else "any")
    spread = rng.pick((2, 3, 4, 6, 10, 20)) * (1 if max(sizes) <= 20 else rng.pick((1, 2, 5)))
    variant = rng.between(0, 5) if recipe.variant is None else recipe.variant
    return Plan(min(sizes), max(sizes), shape, values, spread, recipe.aspect, variant)


def default_tests(record: Record) -> dict[str, tuple[TypedRecipe, ...]]:
    """Returns the recipes of the four default groups."""
    aspects: tuple[Aspect, ...] = ("wide", "tall") if _count_sizes(record) > 1 else ()
    edges = [
        TypedRecipe(size, 1, "random", values) for size in ("min", "1", "2") for values in get_args(Values)
    ]
    edges += [TypedRecipe("4-7", 2, "random", "near", aspect) for aspect in aspects]
    edges += [TypedRecipe("5-9", 1, "equal", values) for values in ("least", "near", "greatest")]
    large = [TypedRecipe("max", 1, "random", "any"), TypedRecipe("max", 1, "equal", "greatest")]
    large += [
        TypedRecipe("max", 1, shape, "any", variant=at) for at, shape in enumerate(_large_shapes(record))
    ]
    large += [TypedRecipe("max", 1, "random", "any", aspect) for aspect in aspects]
    if any(isinstance(kind, Number | Text) for kind in map(_item_of, walk(record))):
        large.append(TypedRecipe("max", 1, "random", "near"))
    return {
        "edges": tuple(edges),
        "small": (TypedRecipe("2-6", 60), TypedRecipe("5-16", 70)),
        "medium": (TypedRecipe("16-50", 35), TypedRecipe("36-150", 30), TypedRecipe("300-1500", 5)),
        "large": tuple(large),
    }


def _item_of(kind: Kind) -> Kind | None:
    if isinstance(kind, Text):
        return kind
    return kind.of if isinstance(kind, Array | BinaryTree) else None


def _count_sizes(record: Record) -> int:
    sizes = [size for kind in walk(record) for size in sizes_of(kind)]
    return len({name for size in sizes for name in size.names}) + sum(not size.is_exact for size in sizes)


def _large_shapes(record: Record) -> list[Shape]:
    """Takes the hardest shapes of each collection in turn. Each list has those first."""
    kinds = [
        kind for kind in walk(record) if isinstance(kind, Text | Array | Grid | Graph | BinaryTree | Calls)
    ]
    lists = [shapes_of(kind)[: 7 if isinstance(kind, Grid) else 5] for kind in kinds]
    in_turn = [shapes[at] for at in range(7) for shapes in lists if at < len(shapes)]
    # A grid's shape is listed twice, so that each of two symbols is the wall once.
    kept = in_turn if any(isinstance(kind, Grid) for kind in kinds) else list(dict.fromkeys(in_turn))
    return kept[:_MAX_LARGE_SHAPES]
