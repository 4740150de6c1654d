"""Builds a spec's tests: makes the inputs, adds those that are missing, and answers them all."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain

from judge.problem.pack import Entry
from judge.problem.spec.building.answering import answer_of, confirm
from judge.problem.spec.building.drafts import TestDraft, group_drafts, sample_drafts
from judge.problem.spec.building.strengthen import strengthened
from judge.problem.spec.building.wrong_solutions import Uncaught
from judge.problem.spec.reference import Reference

_AHEAD_OF_THE_MODEL = 4  # tests: enough to keep a second core busy, and few enough to hold in memory


def make_tests(reference: Reference, seed: int) -> Iterator[tuple[Entry, bytes, bytes]]:
    """Yields the tests. It raises SpecError before it ends if one is wrong, so they are never cached."""
    with reference.programs.kept_running():
        yield from _answered(reference, seed)


def _answered(reference: Reference, seed: int) -> Iterator[tuple[Entry, bytes, bytes]]:
    drafts = chain(sample_drafts(reference), group_drafts(reference, seed))
    confirmations: deque[Future[None]] = deque()
    uncaught = Uncaught(reference)
    scored = {group.name for group in reference.definition.groups if group.points}
    executor = ThreadPoolExecutor(1)

    def confirm_after(earlier: Future[None] | None, name: str, draft: TestDraft, answer: bytes) -> None:
        if earlier:
            earlier.result()  # a model that hangs is waited for once, not on every test
        confirm(reference, name, draft, answer)

    try:
        for name, draft in _named(strengthened(reference, drafts, uncaught, seed)):
            answer = answer_of(reference, draft)
            if draft.group in scored:
                uncaught.try_test(draft.input, answer)
            if reference.solver and reference.model:
                earlier = confirmations[-1] if confirmations else None
                confirmations.append(executor.submit(confirm_after, earlier, name, draft, answer))
            if len(confirmations) > _AHEAD_OF_THE_MODEL:
                confirmations.popleft().result()
            yield Entry(draft.group, name, draft.about, added_for=draft.added_for), draft.input, answer
        for confirmation in confirmations:
            confirmation.result()
    finally:
        executor.shutdown(cancel_futures=True)


def _named(drafts: Iterable[TestDraft]) -> Iterator[tuple[str, TestDraft]]:
    counts: Counter[str] = Counter()
    for draft in drafts:
        counts[draft.group] += 1
        yield f"{draft.group}/{counts[draft.group]:02}", draft
