"""Typed inputs that keep a promise which only the author's generator knows."""

from collections.abc import Iterator, Sequence

from judge.domains.interface import Series
from judge.domains.typed.domain import Case, TypedDomain


class ClosedDomain(TypedDomain):
    """Reads, describes and draws inputs, but makes none. A new or a shrunk one might break the promise."""

    def small_cases(self, seed: str) -> Iterator[Case]:
        return iter(())

    def large_cases(self) -> Iterator[tuple[str, Case]]:
        return iter(())

    def simpler(self, case: Case) -> Iterator[Case]:
        return iter(())

    def series(self) -> Sequence[Series[Case]]:
        return ()

    def sample_recipe(self) -> None:
        return None
