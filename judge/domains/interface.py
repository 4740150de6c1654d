"""What the engine knows about a problem's inputs. Route mazes and typed inputs each implement it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import fields

from judge.domains.errors import InvalidInput as InvalidInput
from judge.domains.known_mistakes import KnownMistakes
from judge.pictures.picture import Picture
from judge.verdict import Check

Case = TypeVar("Case", bound=Hashable)  # one parsed input; only its domain looks inside it
T = TypeVar("T")

TINY_SIZE = 9  # even an exponential search is quick here, so a program that is not quick is stuck
_POOL_CASES = 400


class Series(Struct, Generic[Case], frozen=True):
    """Cases of one shape, for the growth plot: close together at first, then each about 1.4 times larger."""

    shape: str  # in the plural, such as "open rooms" or "sorted arrays"
    steps: Sequence[Callable[[], Case | None]]  # each makes its case, or None if there is no such case


class Measure(Struct, frozen=True):
    """A quantity that the statement bounds, and its value in one case."""

    name: str  # such as "rows" or "n"
    value: int
    least: int | None  # None if no test needs to reach the lower bound
    most: int


class Solver(Protocol):
    """Answers and checks without a model solution."""

    def solve(self, case: Any) -> str: ...
    def check(self, input: bytes, answer: bytes, output: bytes) -> Check: ...


class Domain(Protocol[Case]):
    """The inputs of one problem. Inherit from it to get the defaults. A domain must be picklable."""

    noun: str = "input"  # what messages call a case
    unit: str = "items"  # what `size` counts

    def __hash__(self) -> int:
        """Caches are keyed by domain. Define equality too if equal descriptions should share them."""
        return id(self)

    def parse(self, text: str, /) -> Case:
        """Reads and validates an input. Raises InvalidInput."""

    def render(self, case: Case) -> str:
        """Writes a case in the exact form that a program is promised."""

    def flaw(self, case: Case) -> str | None:
        """Says why a case is not valid, or returns None if it is."""

    def sections(self) -> str:
        """Returns the statement's sections in Markdown. The last is `## Limits`, which ends in a list."""

    def size(self, case: Case) -> int:
        """Counts the cells, items, nodes or calls of a case."""

    def weight(self, case: Case) -> tuple[int, ...]:
        """Returns a sort key that puts the simplest case first. It starts with the size."""

    def simpler(self, case: Case) -> Iterator[Case]:
        """Yields cases of less weight, the largest change first. The shrinker drops those with a flaw."""

    def small_cases(self, seed: str) -> Iterator[Case]:
        """Yields small valid cases, the same for the same seed. It may go on without end."""

    def large_cases(self) -> Iterator[tuple[str, Case]]:
        """Yields a few larger cases, smallest first, each with its size and shape in words."""

    def series(self) -> Sequence[Series[Case]]:
        """Returns the shapes for the growth plot. The one that slows most solutions comes first."""

    def measures(self, case: Case) -> Iterable[Measure]:
        """Returns the bounded quantities of a case. A name may repeat."""

    def picture(self, case: Case, answer: str | None = None, output: str | None = None) -> Picture | None:
        """Draws a case. `output` is what a run that ended well printed, and may be any text."""

    def generate(self, recipe: Any, seed: str) -> tuple[str, Case]:
        """Makes the test that a spec's line asks for, with a few words about it. Raises SpecError."""

    @property
    def solver(self) -> Solver | None:
        """None if the answers come from the model solution."""
        return None

    @property
    def mistakes(self) -> KnownMistakes | None:
        return None

    @property
    def min_size(self) -> int:
        """The size of the smallest case."""
        return self.size(self.pool[0]) if self.pool else 0

    @cached_property
    def pool(self) -> Sequence[Case]:
        """A few hundred small cases, simplest first. Empty if the problem has no small case."""
        return sorted(dict.fromkeys(islice(self.small_cases("pool"), _POOL_CASES)), key=self.weight)

    def probes(self, count: int) -> Sequence[Case]:
        """Returns about `count` small cases that are likely to show a bug, simplest first."""
        return evenly_spaced(self.pool, count)

    def tiny_cases(self) -> Sequence[Case]:
        """Returns a few tiny cases, which are enough to catch an endless loop."""
        return evenly_spaced([case for case in self.pool if self.size(case) <= TINY_SIZE], 5)

    def work(self, case: Case) -> int:
        """Estimates the steps that a right solution takes."""
        return self.size(case)

    def about(self, case: Case) -> str:
        """Describes a case in a few words that are safe to tell a submitter."""
        return ""

    def default_groups(self) -> Sequence[tuple[str, int, tuple[Any, ...]]]:
        """Returns the name, points and recipes of each group, for a spec that lists none."""
        return ()

    def sample_recipe(self) -> Any:
        """Returns the recipe of a small case, for a spec with no sample. None to leave it without."""
        return None

    def inherited(self, line: Any) -> Any:
        """Fits a default or a parent's line of tests, which was written without this problem in mind."""
        return line

    def seed_key(self, recipe: Any) -> object:
        """Returns what a recipe's seeds depend on. A key that is left at its default is no part of it."""
        return written_keys(recipe)

    def adapt(self, case: Case) -> Case | None:
        """Carries a case over from the domain of a parent problem. None if it cannot be made valid."""
        return None if self.flaw(case) else case

    def subtask_of(self, tests: Sequence[Case], lines: Sequence[Any]) -> Callable[[Case], bool]:
        """Returns a check that a new case keeps every promise that a group's tests and lines stand for."""
        return lambda case: False

    def within(self, where: Mapping[str, Any]) -> "Domain[Case]":
        """Returns the domain of a subtask that has these tighter bounds. Raises SpecError."""
        return self

    def wanted_features(self) -> dict[str, bool]:
        """Names what some test should have, such as "a route". True makes its absence an error."""
        return {}

    def features(self, case: Case, answer: str) -> set[str]:
        """Returns those of `wanted_features` that a test has."""
        return set()


def written_keys(recipe: Any) -> dict[str, object]:
    """Returns the keys of a recipe that differ from their defaults, other than its count."""
    values = ((field, getattr(recipe, field.name)) for field in fields(recipe) if field.name != "count")
    return {field.name: value for field, value in values if value != field.default}


def evenly_spaced(items: Sequence[T], most: int) -> Sequence[T]:
    """Picks at most `most` items at even intervals, starting with the first."""
    return items[:: len(items) // most + 1] if len(items) > most else items
