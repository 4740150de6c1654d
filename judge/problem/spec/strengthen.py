"""Adds a test for each known mistake, and for the parent's solution, that a problem's tests let pass."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from judge.domains.known_mistakes import Coverage
from judge.problem.spec.definition import Definition
from judge.problem.spec.drafts import Draft, case_draft
from judge.problem.spec.reference import Reference

SAMPLES_ONLY = "samples-only"  # the name of the only group in a spec that is handed out
# The survey sees this much of the tests. One that it does not see costs at worst a needless addition.
_SURVEYED_SIZE = 4_000_000


class ScoredCase(Struct, frozen=True):
    group: str
    case: Any


def strengthened(reference: Reference, drafts: Iterable[Draft]) -> Iterator[Draft]:
    """Yields the drafts, then the additions that fit a group."""
    definition, domain = reference.definition, reference.domain
    # A handout gets no additions, because they would be the same as the real problem's hidden ones.
    is_handout = [group.name for group in definition.groups] == [SAMPLES_ONLY]
    if domain is None or domain.mistakes is None or is_handout:
        yield from drafts
        return
    scored = {group.name for group in definition.groups if group.points}
    seen: list[ScoredCase] = []
    size = 0
    for draft in drafts:
        if draft.group in scored and size + domain.size(draft.case) <= _SURVEYED_SIZE:
            seen.append(ScoredCase(draft.group, draft.case))
            size += domain.size(draft.case)
        yield draft
    additions: dict[ScoredCase, list[str]] = {}
    for coverage, group in survey(definition, seen):
        if group:
            additions.setdefault(ScoredCase(group, coverage.witness), []).append(coverage.mistake)
    for added, mistakes in additions.items():
        draft = Draft(definition, ["groups"], added.group, added_for=tuple(mistakes))
        yield case_draft(domain, draft, added.case)


def survey(definition: Definition, tests: Sequence[ScoredCase]) -> list[tuple[Coverage, str | None]]:
    """Tries the tests on the known mistakes. Each witness comes with the group that it fits, if any.

    A group may be a subtask, which a new test must not break. So a witness joins the last group whose own
    tests show that it fits. Default groups, and a single scored group, are no subtasks.
    """
    domain, parent = definition.domain, definition.parent
    assert domain and domain.mistakes
    scored = [group for group in reversed(definition.groups) if group.points]
    has_subtasks = bool(definition.spec.groups) and len(scored) > 1
    fits = {
        group.name: domain.subtask_of([test.case for test in tests if test.group == group.name])
        for group in scored
        if has_subtasks and group.subtask
    }

    def group_of(case: Any, rare: bool = False) -> str | None:
        # Under `each`, one more test changes everyone's partial score. A rare mistake is not worth that.
        names = (group.name for group in scored if not (rare and group.scoring == "each"))
        return next((name for name in names if name not in fits or fits[name](case)), None)

    named = [(test.group, test.case) for test in tests]
    surveyed = domain.mistakes.survey(named, parent and parent.domain, lambda case: bool(group_of(case)))
    return [(each, None if each.witness is None else group_of(each.witness, each.rare)) for each in surveyed]
