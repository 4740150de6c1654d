"""Defines the keys of a spec with `input:`. Its test lines ask for typed inputs instead of mazes."""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from judge.core.yaml.nodes import Node
from judge.domains.typed.recipes import TypedRecipe, Where
from judge.problem.spec.keys import GeneratedTests, GroupSpec, Spec, TestFiles, WrittenCalls, WrittenTest

TypedTest = TypedRecipe | WrittenTest | WrittenCalls | TestFiles | GeneratedTests
Defaults = list[tuple[str, int, tuple[TypedRecipe, ...]]]

_GENERATOR_RUNS = 20  # beside the default tests
_SOLE_GENERATOR_RUNS = 60


class TypedGroupSpec(GroupSpec, frozen=True):
    """Tests that are scored together. Without `tests`, it gets the default ones within its bounds."""

    tests: tuple[TypedTest, ...] = ()  # type: ignore[assignment]
    where: Where = field(default_factory=dict)


class TypedSpec(Spec, frozen=True, kw_only=True):
    """A Gridjudge problem whose input is described. Its id is its file's name."""

    input: Node | None = None
    require: Annotated[Node | None, Meta(description="Conditions, such as `s != t`.")] = None
    where: Where = field(default_factory=dict)
    groups: tuple[TypedGroupSpec, ...] = ()
    extra: Annotated[tuple[TypedTest, ...], Meta(description="More tests for the last group.")] = ()


def trusts_only_generator(spec: TypedSpec) -> bool:
    """Says whether only the author's generator can be trusted to make valid inputs.

    It may keep a constraint that no validator checks. A spec that asks for tests from `input:`, with `extra`
    or in its groups, shows that there is no such constraint.
    """
    asks_for_tests = spec.extra or any(
        not group.tests or any(isinstance(test, TypedRecipe) for test in group.tests) for group in spec.groups
    )
    return bool(spec.generator) and not spec.validator and not asks_for_tests


def groups_of(spec: TypedSpec, defaults: Defaults) -> tuple[TypedGroupSpec, ...]:
    """Returns the groups with all their test lines."""
    if trusts_only_generator(spec):
        return spec.groups or (TypedGroupSpec("all", 100, tests=(GeneratedTests("", _SOLE_GENERATOR_RUNS),)),)
    by_name = {name: recipes for name, _, recipes in defaults}
    every = tuple(replace(it, count=(it.count + 2) // 3) for recipes in by_name.values() for it in recipes)
    stated = spec.groups or [TypedGroupSpec(name, points) for name, points, _ in defaults]
    # A subtask's own largest tests matter, whatever its name is.
    *groups, last = (
        replace(it, tests=it.tests or (every if it.where else by_name.get(it.name, every))) for it in stated
    )
    extra = spec.extra
    if spec.generator and not (spec.groups or extra):
        extra = (GeneratedTests("", _GENERATOR_RUNS),)
    return (*groups, replace(last, tests=(*last.tests, *extra)))
