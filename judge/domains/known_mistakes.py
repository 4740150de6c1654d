"""An optional part of a domain: common mistakes, and what a solution with each of them does on a case."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

from msgspec import Struct


class KnownMistake(Protocol):
    """One form of a mistake. Its other forms share its id."""

    @property
    def id(self) -> str: ...
    @property
    def diagnosis(self) -> str: ...
    @property
    def needs_size(self) -> bool:
        """Whether it shows only in time or depth, and never in a small case's answer."""


class Observation(Struct, frozen=True):
    """What a submission did on one case."""

    case: Any
    output: str | None  # None if the run did not end well
    right: bool
    index_error: bool = False


class Coverage(Struct, frozen=True):
    """How the tests fare against one mistake. With neither a test nor a witness, it makes no difference."""

    mistake: str
    caught_by: str | None = None  # the name of a test
    witness: Any = None  # a case that catches what the tests miss
    rare: bool = False  # few cases show the mistake


class Predictions(Protocol):
    """What naming a mistake needs. A `mistake` is one of `forms()`, and a `case` is the domain's own."""

    def forms(self) -> Sequence[KnownMistake]:
        """Returns every form of every mistake, with a mistake's commonest form first."""

    def fits(self, mistake: Any, seen: Observation) -> bool:
        """Says whether a solution with this mistake could have behaved so."""

    def predicts(self, mistake: Any, seen: Observation) -> bool:
        """Says whether the mistake makes a prediction about this run, so that the run is evidence."""

    def is_vague(self, mistake: Any, case: Any) -> bool:
        """Says whether only some solutions with this mistake fail on the case."""

    def witnesses(self, mistake: Any, most: int) -> Sequence[Any]:
        """Returns the smallest cases that catch the mistake."""

    def solved_despite(self, mistake: Any) -> Sequence[Any]:
        """Returns cases that are not trivial, and that the mistake still answers rightly."""

    def controls(self, failures: Sequence[Any], count: int) -> Iterable[Any]:
        """Returns cases like the failures, on which a vague mistake must be right."""

    def telling_apart(self, one: Any, other: Any) -> Iterable[Any]:
        """Returns cases on which `other` cannot print what `one` does."""


class KnownMistakes(Predictions, Protocol):
    """A domain's own mistakes, which it can also search tests for without running anything."""

    @property
    def deep_recursion(self) -> KnownMistake:
        """The mistake to name when a large case overflows the stack."""

    def steps(self, mistake: Any, case: Any) -> float | None:
        """Counts the steps that a wasteful search takes on the case. None for other mistakes."""

    def covering(self) -> Sequence[Any]:
        """Returns a few small cases that together catch the mistakes."""

    def smallest_witness(self, mistake: Any) -> Any:
        """Returns a witness that was shrunk without running anything, or None."""

    def without_choices(self, case: Any) -> Any:
        """Returns a case at least as large, on which an exponential search is quick. None if none exists."""

    def symptom(self, seen: Iterable[Observation]) -> tuple[str, str] | None:
        """Returns an id and a sentence for these runs, if many different faults behave like them."""

    def agrees_with_fix(self, mistake: str, kind: str) -> bool | None:
        """Says whether an edit of this kind undoes the mistake with this id. None if it claims no cause."""

    def survey(
        self,
        tests: Sequence[tuple[str, Any]],
        parent: Any,
        accepts: Callable[[Any], bool],
        added: Sequence[Any],
    ) -> list[Coverage]:
        """Tries the named tests on each mistake, and on the solution of the `parent` domain if there is one.

        A witness that `accepts` refuses is given only if no other is found. `added` are the tests that an
        earlier survey asked for. They are always tried, and use none of the budget for the others.
        """
