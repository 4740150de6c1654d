"""Adds a test for each known mistake, and for the parent's solution, that a problem's tests let pass."""

from collections.abc import Iterable, Iterator
from typing import Any

from judge.problem.spec.drafts import Draft, case_draft
from judge.problem.spec.reference import Reference

# The survey sees this much of the tests. One that it does not see costs at worst a needless addition.
_SURVEYED_SIZE = 4_000_000


def strengthened(reference: Reference, drafts: Iterable[Draft]) -> Iterator[Draft]:
    """Yields the drafts, then the additions. They join the last scored group."""
    definition, domain = reference.definition, reference.domain
    if domain is None or domain.mistakes is None:
        yield from drafts
        return
    scored = [group.name for group in definition.groups if group.points]
    seen: list[tuple[str, Any]] = []
    size = 0
    for draft in drafts:
        if draft.group in scored and size + domain.size(draft.case) <= _SURVEYED_SIZE:
            seen.append((draft.group, draft.case))
            size += domain.size(draft.case)
        yield draft
    surveyed = domain.mistakes.survey(seen, definition.parent and definition.parent.domain, lambda case: True)
    for case in dict.fromkeys(each.witness for each in surveyed if each.witness is not None):
        yield case_draft(domain, Draft(definition, ["groups"], scored[-1]), case)
