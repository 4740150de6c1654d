"""Applies an assignment's policy and the grader's rulings to a judged batch. Nothing here reads a file."""

import math
from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from judge.batch.standings import Standing, standings
from judge.grading.policy import Adjustment, Note, Policy, Ruling
from judge.grading.result import Batch, Entry, GradedProblem
from judge.grading.submission import Attention

DAY_S = 86_400


def adjust(batch: Batch, policy: Policy, rulings: Sequence[Ruling] = ()) -> Batch:
    """Returns the batch with its final scores, and without the flags that are now settled.

    Each ruling's `person` is an author. Of two rulings that decide the same thing, the later one counts.
    """
    by_author = defaultdict(list)
    for ruling in rulings:
        by_author[ruling.person].append(ruling)
    people = {
        standing.person.author: _Marks(standing, batch.problems, policy, by_author[standing.person.author])
        for standing in standings(batch)
    }
    return replace(
        batch,
        policy=policy,
        entries=[people[entry.person.author].entries[entry.result.problem] for entry in batch.entries],
        attention=[flag for flag in batch.attention if not people[flag.person.author].settles(flag)]
        + [flag for marks in people.values() for flag in marks.new_flags],
        adjustments=[marks.adjustment() for marks in people.values() if marks.notes],
    )


def seconds_late(entry: Entry, policy: Policy) -> float | None:
    """How late an entry is, before any extension. None if it is marked late and has no time."""
    time = entry.upload.time
    if policy.due and time:
        # A time without a zone is read in the deadline's. The course system may have set a later one.
        zone = policy.due.tzinfo
        time, due = (t.replace(tzinfo=t.tzinfo or zone) for t in (time, entry.upload.due or policy.due))
        return max(0, (time - max(due, policy.due)).total_seconds())
    if entry.upload.late_seconds is not None:
        return entry.upload.late_seconds
    return None if entry.late else 0


class _Marks:
    """Works out one person's marks."""

    def __init__(
        self, standing: Standing, problems: list[GradedProblem], policy: Policy, rulings: list[Ruling]
    ) -> None:
        self._standing, self._policy, self._rulings = standing, policy, rulings
        self._problems = {problem.info.id: problem for problem in problems}
        self._scores: dict[str, float] = {}  # those that do not come from the tests
        self._excused: set[str] = set()
        self._total: float | None = None
        self.notes: list[Note] = []
        self.new_flags: list[Attention] = []
        self._apply_rulings()
        self.entries = {id: self._adjusted(entry) for id, entry in standing.entries.items()}
        if policy.missing == "zero":
            self._zero_missing()

    def settles(self, flag: Attention) -> bool:
        """Whether the person needs no more attention for this. A flag on no problem concerns all unmarked."""
        unmarked = self._problems.keys() - self.entries.keys() or self._problems.keys()
        return all(map(self._is_decided, [flag.problem] if flag.problem else unmarked))

    def adjustment(self) -> Adjustment:
        return Adjustment(
            person=self._standing.person,
            scores={id: score for id, score in self._scores.items() if id not in self.entries},
            excused=tuple(id for id in self._problems if id in self._excused),
            total=self._total,
            notes=self.notes,
            uploads=[flag.upload for flag in self._standing.attention if self.settles(flag)],
        )

    def _is_decided(self, problem: str) -> bool:
        return self._total is not None or problem in self._scores or problem in self._excused

    def _apply_rulings(self) -> None:
        deciding: dict[str | None, Ruling] = {}
        for ruling in self._rulings:
            if ruling.score is not None or ruling.excused:
                deciding.pop(ruling.problem, None)
                deciding[ruling.problem] = ruling
            elif ruling.extension_days is not None:
                extension = _duration(ruling.extension_days * DAY_S)
                self._note(ruling.problem, f"Extension of {extension}", ruling.reason)
            elif ruling.reason:
                self._note(ruling.problem, ruling.reason)
            if ruling.comment:
                self.notes.append(Note(ruling.problem, ruling.comment))
        for ruling in deciding.values():
            self._decide(ruling)

    def _decide(self, ruling: Ruling) -> None:
        if ruling.score is None:
            self._excused.update([ruling.problem] if ruling.problem else self._problems)
            self._note(ruling.problem, "Excused", ruling.reason)
            return
        if ruling.problem:
            self._scores[ruling.problem] = ruling.score
            self._excused.discard(ruling.problem)
        elif len(self._problems) == 1 and (only := next(iter(self._problems.values()))).weight:
            self._scores[only.info.id] = ruling.score / only.weight
            self._excused.clear()
        else:
            self._total = ruling.score
        what = "Score" if ruling.problem else "Total"
        self._note(ruling.problem, f"{what} set to {ruling.score:g} by the grader", ruling.reason)

    def _adjusted(self, entry: Entry) -> Entry:
        problem, judged = entry.result.problem, entry.result.score
        late_s = self._seconds_late(entry)
        if late_s:
            self._note(problem, f"Late by {_duration(late_s)}")
        score = (
            self._scores.get(problem, judged) if self._is_decided(problem) else self._earned(entry, late_s)
        )
        result = replace(entry.result, score=score, error=entry.result.error if score is None else None)
        return replace(entry, result=result, late=late_s != 0, judged_score=judged)

    def _seconds_late(self, entry: Entry) -> float | None:
        own = [ruling for ruling in reversed(self._rulings) if ruling.problem in (None, entry.result.problem)]
        ruled = next((ruling.days_late for ruling in own if ruling.days_late is not None), None)
        extension = next((ruling.extension_days for ruling in own if ruling.extension_days is not None), 0)
        late_s = seconds_late(entry, self._policy) if ruled is None else ruled * DAY_S
        if late_s is None:
            return 0 if extension else None  # nothing shows that they went past their extension
        return max(0, late_s - extension * DAY_S)

    def _earned(self, entry: Entry, late_s: float | None) -> float | None:
        """The score under the policy, or None where only the grader can tell."""
        result, late = entry.result, self._policy.late
        if self._policy.languages and result.language not in self._policy.languages:
            allowed = ", ".join(self._policy.languages)
            self._flag(entry, f"It is written in {result.language}, and the assignment allows {allowed}.")
            return None
        if not late or not result.score or late_s == 0:
            return result.score
        if late_s is None:
            self._flag(entry, "It is marked late, but the download does not say by how much.")
            return None
        if late.days is not None and late_s > late.days * DAY_S:
            self._note(result.problem, f"Work more than {_duration(late.days * DAY_S)} late scores 0")
            return 0
        percent = min(100, late.percent_per_day * math.ceil(late_s / DAY_S))
        if percent:
            self._note(result.problem, f"{percent:g}% is taken off the score of {result.score:g}")
        return round(result.score * (100 - percent) / 100, 2)

    def _zero_missing(self) -> None:
        for flag in self._standing.attention:
            if flag.missing and not self.settles(flag):
                for problem in [flag.problem] if flag.problem else self._problems:
                    if problem not in self.entries and not self._is_decided(problem):
                        self._scores[problem] = 0
                self._note(flag.problem, "Nothing was submitted, which scores 0")

    def _flag(self, entry: Entry, reason: str) -> None:
        self.new_flags.append(Attention(entry.person, entry.result.problem, reason, upload=entry.upload))

    def _note(self, problem: str | None, fact: str, reason: str = "") -> None:
        text = f"{fact}: {reason}" if reason else fact
        self.notes.append(Note(problem, text if text.endswith((".", "!", "?")) else f"{text}."))


def _duration(seconds: float) -> str:
    """Spells a time in its two largest units, such as "2 days 3 hours"."""
    hours, minutes = divmod(math.ceil(seconds / 60), 60)
    counts = {"day": hours // 24, "hour": hours % 24, "minute": minutes}
    parts = [f"{count} {unit}{'s' if count > 1 else ''}" for unit, count in counts.items() if count]
    return " ".join(parts[:2]) or "0 days"
