"""Each person's scores and weighted total, for the scoreboard and for every gradebook."""

from msgspec import Struct

from judge.grading.policy import Adjustment, Note
from judge.grading.result import Batch, Entry
from judge.grading.submission import Attention, Person, Upload


class Standing(Struct, frozen=True, kw_only=True):
    person: Person
    entries: dict[str, Entry]  # by problem
    attention: list[Attention]
    scores: dict[str, float | None]  # by problem, also where a ruling gives one without an entry
    earned: float  # the weighted sum of the scores so far
    total: float | None  # None if they are excused, flagged, or have a judge error
    excused_problems: tuple[str, ...]
    excused: bool  # from the whole assignment
    notes: list[Note]
    uploads: list[Upload]

    @property
    def late(self) -> bool:
        return any(entry.late for entry in self.entries.values())

    @property
    def pending(self) -> bool:
        """Whether their total waits for the grader."""
        return self.total is None and not self.excused


def standings(batch: Batch) -> list[Standing]:
    """Returns everyone in the batch, best first."""
    items: list[Entry | Attention | Adjustment] = [*batch.entries, *batch.attention, *batch.adjustments]
    by_author: dict[str, list[Entry | Attention | Adjustment]] = {}
    for item in items:
        by_author.setdefault(item.person.author, []).append(item)
    return sorted(
        (_standing(batch, own) for own in by_author.values()),
        key=lambda s: (-s.earned, s.total is None, s.person.author.casefold(), s.person.author),
    )


def max_total(batch: Batch) -> float:
    return round(sum(problem.max_score * problem.weight for problem in batch.problems), 6)


def _standing(batch: Batch, items: list[Entry | Attention | Adjustment]) -> Standing:
    person = items[0].person
    entries = {item.result.problem: item for item in items if isinstance(item, Entry)}
    flags = [item for item in items if isinstance(item, Attention)]
    adjustment = next((item for item in items if isinstance(item, Adjustment)), Adjustment(person=person))
    scores = {id: entry.result.score for id, entry in entries.items()} | adjustment.scores
    scores = {id: score for id, score in scores.items() if id not in adjustment.excused}

    earned, possible = _weighted(batch, scores, adjustment.excused)
    excused = bool(adjustment.excused) and not possible and adjustment.total is None
    has_total = adjustment.total is not None or not (excused or flags or None in scores.values())
    earned = round(earned if adjustment.total is None else adjustment.total, 6)
    return Standing(
        person=person,
        entries=entries,
        attention=flags,
        scores=scores,
        earned=earned,
        total=earned if has_total else None,
        excused_problems=adjustment.excused,
        excused=excused,
        notes=adjustment.notes,
        uploads=[item.upload for item in items if not isinstance(item, Adjustment)] + adjustment.uploads,
    )


def _weighted(batch: Batch, scores: dict[str, float | None], excused: tuple[str, ...]) -> tuple[float, float]:
    """Returns the total, and the most that the counted problems give. Excused ones scale the total up."""
    counted = [problem for problem in batch.problems if problem.info.id not in excused]
    earned = sum((scores.get(problem.info.id) or 0) * problem.weight for problem in counted)
    possible = sum(problem.max_score * problem.weight for problem in counted)
    return (earned * (max_total(batch) / possible) if excused and possible else earned), possible
