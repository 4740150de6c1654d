"""Typed inputs as a Domain. Generators and pictures are imported when needed, so that commands start fast."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import count
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from judge.core.random import SeededRandom
from judge.core.yaml.nodes import Node, flow_text
from judge.domains.errors import InvalidInput
from judge.domains.interface import TINY_SIZE, Domain, Measure, Series, evenly_spaced
from judge.domains.typed.conditions import narrowed, with_conditions
from judge.domains.typed.description import read_input
from judge.domains.typed.keys import items_of
from judge.domains.typed.kinds import BinaryTree, Calls, Graph, Grid, Record, Text, sizes_of, walk
from judge.domains.typed.parse import parse
from judge.domains.typed.recipes import TypedRecipe, default_tests, plan_of
from judge.domains.typed.render import render
from judge.domains.typed.shapes import Plan, Shape, shapes_of
from judge.domains.typed.simplify import complexity_of, simpler_values, size_of
from judge.errors import SpecError

if TYPE_CHECKING:
    from judge.pictures.picture import Picture

_POINTS = {"edges": 10, "small": 30, "medium": 30, "large": 30}
_UNITS = {Grid: "cells", Graph: "nodes", BinaryTree: "nodes", Calls: "calls", Text: "characters"}
_SERIES_SIZES = [*range(4, 30, 2), *(round(32 * 1.4**step) for step in range(33))]
_SMALL_SIZES = ("min", "1", "2", "2-3", "2-4", "3-5", "3-6", "4-9", "5-12", "6-16", "9-25", "16-40")
_MAX_MISSES = 12  # small cases in a row that cannot be made
_MAX_SMALL_SIZE = 2000
_MAX_TINY_COMPLEXITY = 200_000  # numbers that add up to about 100


class Case:
    """One input. Cases with the same text are equal."""

    def __init__(self, text: str, values: list[Any], size: int) -> None:
        self.text = text
        self.values = values
        self.size = size

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Case) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    @cached_property
    def weight(self) -> tuple[int, ...]:
        return self.size, complexity_of(self.values)


def typed_domain(
    input: Node, require: Node | None, where: Mapping[str, Node], result_type: str = ""
) -> TypedDomain:
    """Reads these keys of a spec. Raises SpecError with a line but no file."""
    conditions = items_of(require) if require and require.value != "" else []
    return TypedDomain(with_conditions(read_input(input), conditions), result_type).within(where)


class TypedDomain(Domain[Case]):
    def __init__(self, record: Record, result_type: str = "") -> None:
        """`result_type` is that of the problem's function. It says how an answer is drawn."""
        self.record, self.result_type = record, result_type
        self._collections = [kind for kind in walk(record) if sizes_of(kind)]
        units = {_UNITS.get(type(kind), "items") for kind in self._collections}
        self.unit = "cells" if "cells" in units else units.pop() if len(units) == 1 else "items"
        if any(isinstance(kind, Graph) and not kind.is_tree for kind in self._collections):
            self.unit = "nodes and edges"
        if not self._collections:
            self.unit = "as the largest value"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.record, self.result_type)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TypedDomain) and self.record == other.record

    def __hash__(self) -> int:
        return hash(self.record)

    def within(self, where: Mapping[str, Node]) -> TypedDomain:
        """Returns the domain of a subtask. Raises SpecError."""
        return type(self)(narrowed(self.record, where), self.result_type) if where else self

    def parse(self, text: str) -> Case:
        return self._case(parse(self.record, text))

    def render(self, case: Case) -> str:
        return case.text

    def flaw(self, case: Case) -> str | None:
        try:
            same = parse(self.record, case.text) == case.values
        except InvalidInput as error:
            return error.message
        return None if same else "its text means other values"

    def sections(self) -> str:
        from judge.domains.typed.describe import sections

        return sections(self.record)

    def size(self, case: Case) -> int:
        return case.size

    def weight(self, case: Case) -> tuple[int, ...]:
        return case.weight

    def work(self, case: Case) -> int:
        return min(case.size**2, 100 * case.size)  # a right solution need not be linear

    def simpler(self, case: Case) -> Iterator[Case]:
        for values in simpler_values(self.record, case.values):
            candidate = self._case(values)
            if candidate.size < case.size or candidate.weight < case.weight:
                yield candidate

    def small_cases(self, seed: str) -> Iterator[Case]:
        misses = 0
        for number in count():
            try:
                case = self.generate(
                    TypedRecipe(_SMALL_SIZES[number % len(_SMALL_SIZES)]), f"{seed} {number}"
                )[1]
            except SpecError:
                case = None
            misses = 0 if case and case.size <= _MAX_SMALL_SIZE else misses + 1
            if misses > (_MAX_MISSES if number > misses else 2):
                return
            if case and not misses:
                yield case

    def tiny_cases(self) -> Sequence[Case]:
        """Leaves out large numbers, because a slow solution's time may grow with a value too."""
        return evenly_spaced(
            [it for it in self.pool if it.size <= TINY_SIZE and it.weight[1] <= _MAX_TINY_COMPLEXITY], 5
        )

    def large_cases(self) -> Iterator[tuple[str, Case]]:
        largest = default_tests(self.record)["large"][:4]
        recipes = [TypedRecipe(size) for size in ("40-150", "40-150", "150-400") * 6]
        for number, recipe in enumerate([*recipes, *(replace(it, size="3000") for it in largest), *largest]):
            with suppress(SpecError):
                yield self.generate(recipe, f"large {number}")

    def series(self) -> Sequence[Series[Case]]:
        hardest = [shape for kind in self._collections for shape in shapes_of(kind)[:2]][:2]
        is_grid = any(isinstance(kind, Grid) for kind in self._collections)
        plans = [Plan(0, 0, shape, variant=at) for at, shape in enumerate(hardest)]
        plans.insert(len(plans) if is_grid else 0, Plan(0, 0))
        return [
            Series(
                f"inputs in the shape {plan.shape!r}" if plan.shape != "random" else "random inputs",
                self._steps(plan),
            )
            for plan in plans
        ]

    def measures(self, case: Case) -> Iterable[Measure]:
        from judge.domains.typed.measures import measures_of

        return measures_of(self.record, case.values, {}, {})

    def picture(self, case: Case, answer: str | None = None, output: str | None = None) -> Picture | None:
        from judge.domains.typed.figures import figures_of, returned_figures
        from judge.pictures.picture import Picture

        figures = figures_of(self.record, case.values, answer, output)
        figures += returned_figures(self.result_type, answer, output)
        return Picture(figures=tuple(figures)) if figures else None

    def generate(self, recipe: TypedRecipe, seed: str) -> tuple[str, Case]:
        from judge.domains.typed.generate.generate import generate

        record = self.within(recipe.where).record
        values, text, plan = generate(record, plan_of(recipe, record, SeededRandom(seed)), f"{seed} input")
        case = self._case(values, text)
        return ", ".join(filter(None, [self.about(case), self._shape_in_words(plan.shape, case)])), case

    def about(self, case: Case) -> str:
        for field, value in zip(self.record.fields, case.values, strict=True):
            if isinstance(field.kind, Grid) and value:
                return f"{len(value)}×{len(value[0])} grid"
        if not self._collections:
            return ""
        return f"1 {self.unit.split()[0][:-1]}" if case.size == 1 else f"{case.size:,} {self.unit}"

    def default_groups(self) -> Sequence[tuple[str, int, tuple[Any, ...]]]:
        return [(name, _POINTS[name], recipes) for name, recipes in default_tests(self.record).items()]

    def sample_recipe(self) -> TypedRecipe | None:
        return TypedRecipe("5-9", 1, "random", "near")

    def seed_key(self, recipe: TypedRecipe) -> object:
        return replace(recipe, count=1, where={}), flow_text(Node(recipe.where, 0))

    def subtask_of(self, tests: Sequence[Case], lines: Sequence[Any]) -> Callable[[Case], bool]:
        """A case fits if a line leaves all but the size open, and each size is within the tests' sizes."""
        open_lines = [
            it for it in lines if isinstance(it, TypedRecipe) and it == TypedRecipe(it.size, it.count)
        ]
        if any(line.size == "max" for line in open_lines):  # it shows that no size is limited
            return lambda case: not self.flaw(case)
        if not (open_lines and tests and self._collections):
            return lambda case: False
        spans: dict[str, range] = {}
        for size in (size for test in tests for size in self._sizes(test)):
            span = spans.get(size.name, range(size.value, size.value))
            spans[size.name] = range(min(span.start, size.value), max(span.stop, size.value + 1))
        largest = max(test.size for test in tests)

        def fits(case: Case) -> bool:
            has_usual_sizes = all(size.value in spans.get(size.name, ()) for size in self._sizes(case))
            return has_usual_sizes and case.size <= largest and not self.flaw(case)

        return fits

    def adapt(self, case: Case) -> Case | None:
        try:
            return self.parse(case.text)
        except InvalidInput:
            return None

    def _sizes(self, case: Case) -> list[Measure]:
        names = {name for kind in self._collections for size in sizes_of(kind) for name in size.names}
        return [it for it in self.measures(case) if it.name in names or it.name.startswith("length of ")]

    def _case(self, values: list[Any], text: str | None = None) -> Case:
        return Case(
            render(self.record, values) if text is None else text, values, size_of(self.record, values, {})
        )

    def _shape_in_words(self, shape: Shape, case: Case) -> str:
        """Names the shape of a large input, unless that would give away a yes or a no."""
        tells_answer = shape in (
            "search",
            "nearly-search",
            "acyclic",
            "cycle",
            "matched",
            "nested",
            "palindrome",
        )
        return "" if tells_answer or case.size < 100 else shape

    def _steps(self, plan: Plan) -> list[partial[Case | None]]:
        reached: dict[int, int] = {}  # the size that each step came out with
        return [partial(self._step, replace(plan, least=size, most=size), reached) for size in _SERIES_SIZES]

    def _step(self, plan: Plan, reached: dict[int, int]) -> Case | None:
        from judge.domains.typed.generate.generate import generate

        earlier = {size: made for size, made in reached.items() if size < plan.most}
        if any(2 * made < size for size, made in earlier.items() if size > 50):
            return None  # the bounds have stopped the growth
        try:
            values, text, _ = generate(self.record, replace(plan, growing=True), f"series {plan.most}")
        except SpecError:
            return None
        case = self._case(values, text)
        if not self._collections:
            case.size = max((int(abs(value)) for value in values if not isinstance(value, str)), default=0)
        reached[plan.most] = case.size
        return case if case.size > max(earlier.values(), default=0) else None
