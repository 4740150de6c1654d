"""Adds a test for each known mistake, and for the parent's solution, that a problem's tests let pass."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from msgspec import Struct

from judge.domains.interface import Domain
from judge.domains.known_mistakes import Coverage
from judge.problem.interface import WrongSolution
from judge.problem.spec.building.drafts import TestDraft, case_draft
from judge.problem.spec.building.wrong_solutions import Uncaught, searched_cases
from judge.problem.spec.definition import Definition
from judge.problem.spec.keys import GroupSpec
from judge.problem.spec.reference import Reference

SAMPLES_ONLY = "samples-only"  # the name of the only group in a spec that is handed out
# The total size of the tests that are tried on the mistakes. Skipping one can only add a needless test.
_SURVEYED_SIZE = 4_000_000


class ScoredCase(Struct, frozen=True):
    group: str
    case: Any
    is_added: bool = False  # by building, and not asked for by the author


def strengthened(
    reference: Reference, drafts: Iterable[TestDraft], uncaught: Uncaught, seed: int
) -> Iterator[TestDraft]:
    """Yields the drafts, then the additions that fit a group. The caller tries each on `uncaught`."""
    definition, domain = reference.definition, reference.domain
    # A handout gets no additions, because they would be the same as the real problem's hidden ones.
    is_handout = [group.name for group in definition.groups] == [SAMPLES_ONLY]
    if domain is None or is_handout or not (domain.mistakes or uncaught.solutions):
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
        draft = TestDraft(definition, ["groups"], added.group, added_for=tuple(mistakes))
        yield case_draft(domain, draft, added.case)
    if uncaught.solutions:
        placement = Placement(definition, seen)
        for wrong in list(uncaught.solutions):
            if wrong in uncaught.solutions:  # the test for an earlier one may have caught it
                yield from islice(_tests_against(wrong, definition, placement, uncaught, seed), 1)


def _tests_against(
    wrong: WrongSolution, definition: Definition, placement: Placement, uncaught: Uncaught, seed: int
) -> Iterator[TestDraft]:
    """Searches within the bounds of each group in turn, from the last."""
    searched: set[Domain[Any]] = set()
    for group in placement.groups:
        domain = definition.domain_in(group)
        assert domain
        if domain not in searched:
            searched.add(domain)
            cases = searched_cases(domain, f"wrong solutions {seed}", lambda it: bool(placement.group_of(it)))
            if (case := uncaught.witness(wrong, cases)) is not None:
                draft = TestDraft(
                    definition, ["groups"], str(placement.group_of(case)), added_for=(wrong.id,)
                )
                yield case_draft(domain, draft, case)


class Placement:
    """Chooses the group that a new test joins: the last one whose promises it keeps.

    A group may be a subtask, whose limits a new test must keep. So its own tests must show that the new one
    fits. Default groups, and a single scored group, are not subtasks.
    """

    def __init__(self, definition: Definition, tests: Sequence[ScoredCase]) -> None:
        self.groups = [group for group in reversed(definition.groups) if group.points]
        has_subtasks = bool(definition.spec.groups) and len(self.groups) > 1
        self._fits: dict[str, Callable[[Any], bool]] = {}
        for group in self.groups:
            domain = definition.domain_in(group)
            assert domain
            if has_subtasks and group.subtask:
                cases = [test.case for test in tests if test.group == group.name]
                self._fits[group.name] = domain.subtask_of(cases, group.tests)
            elif domain != definition.domain:
                self._fits[group.name] = partial(_is_valid, domain)

    def fits(self, group: GroupSpec, case: Any) -> bool:
        return group.name not in self._fits or self._fits[group.name](case)

    def group_of(self, case: Any, rare: bool = False) -> str | None:
        # Under `each`, one more test changes everyone's partial score. A rare mistake is not worth that.
        groups = (group for group in self.groups if not (rare and group.scoring == "each"))
        return next((group.name for group in groups if self.fits(group, case)), None)


def _is_valid(domain: Domain[Any], case: Any) -> bool:
    return not domain.flaw(case)


def survey(definition: Definition, tests: Sequence[ScoredCase]) -> list[tuple[Coverage, str | None]]:
    """Tries the tests on the known mistakes. Each witness comes with the group that it fits, if any."""
    domain, parent = definition.domain, definition.parent
    assert domain
    if domain.mistakes is None:
        return []
    group_of = Placement(definition, tests).group_of
    named = [(test.group, test.case) for test in tests]
    added = [test.case for test in tests if test.is_added]
    surveyed = domain.mistakes.survey(
        named, parent and parent.domain, lambda case: bool(group_of(case)), added
    )
    return [(each, None if each.witness is None else group_of(each.witness, each.rare)) for each in surveyed]
