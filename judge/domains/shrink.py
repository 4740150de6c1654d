"""Makes a failing case as simple as it can be, while it stays valid and still fails."""

from collections.abc import Callable, Iterator
from typing import Protocol

from judge.domains.interface import Case


class Simplifier(Protocol[Case]):
    """The part of a Domain that shrinking needs."""

    def simpler(self, case: Case) -> Iterator[Case]: ...
    def flaw(self, case: Case) -> str | None: ...


def shrink(
    domain: Simplifier[Case],
    case: Case,
    fails: Callable[[Case], bool],
    tries: int,
    look_ahead: Callable[[Iterator[Case]], Iterator[Case]] = iter,
) -> Case:
    """Calls `fails` at most `tries` times, never twice on one case, and only on valid cases.

    `look_ahead` yields the cases that it is given. It may read ahead, to prepare for several calls at once.
    """
    asked = {case}
    while True:
        valid = (each for each in domain.simpler(case) if each not in asked and not domain.flaw(each))
        for candidate in look_ahead(valid):
            if candidate in asked:
                continue
            if len(asked) > tries:
                return case
            asked.add(candidate)
            if fails(candidate):
                case = candidate
                break
        else:
            return case
