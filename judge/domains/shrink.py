"""Makes a failing case as simple as it can be, while it stays valid and still fails."""

from collections.abc import Callable, Iterator
from typing import Protocol

from judge.domains.interface import Case


class Simplifier(Protocol[Case]):
    """The part of a Domain that shrinking needs."""

    def simpler(self, case: Case) -> Iterator[Case]: ...
    def flaw(self, case: Case) -> str | None: ...


def shrink(domain: Simplifier[Case], case: Case, fails: Callable[[Case], bool], tries: int) -> Case:
    """Calls `fails` at most `tries` times, never twice on one case, and only on valid cases."""
    asked = {case}
    while True:
        for candidate in domain.simpler(case):
            if candidate in asked or domain.flaw(candidate):
                continue
            if len(asked) > tries:
                return case
            asked.add(candidate)
            if fails(candidate):
                case = candidate
                break
        else:
            return case
