"""Makes a failing case as simple as it can be, while it stays valid and still fails."""

from collections.abc import Callable

from judge.domains.interface import Case, Domain


def shrink(domain: Domain[Case], case: Case, fails: Callable[[Case], bool], tries: int) -> Case:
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
