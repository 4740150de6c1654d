"""The rules of an exam, its people and their work. Times are seconds since 1970, by the server's clock."""

import math
from datetime import datetime
from typing import Literal

from msgspec import Struct

from judge.batch.intake.assignment import Scoreboard
from judge.grading.policy import Feedback
from judge.grading.submission import Person
from judge.languages.source import Source
from judge.verdict import Verdict

ORGANISER = 0  # in place of a participant's id
Phase = Literal["early", "ready", "running", "finished", "absent"]  # absent: it closed before they started


class Rules(Struct, frozen=True, kw_only=True):
    """What the assignment file said when the exam was frozen."""

    title: str
    references: dict[str, str]  # by problem: the id or path from which a rejudge loads it again
    weights: dict[str, float]
    languages: tuple[str, ...]
    seed: int
    starter: list[Source] = []
    opens: datetime | None = None
    due: datetime | None = None
    minutes: int | None = None
    feedback: Feedback = "samples"
    scoreboard: Scoreboard = "hidden"
    freeze_minutes: int = 0
    missing: Literal["flag", "zero"] = "flag"


class Participant(Struct, frozen=True):
    id: int
    person: Person
    token_hash: str
    started_at: float | None = None
    extra_minutes: int = 0

    def ends_at(self, rules: Rules, now: float) -> float:
        """Returns when their time ends, or would end if they started now. Infinity if it never does."""
        start = now if self.started_at is None else self.started_at
        own_end = start + rules.minutes * 60 if rules.minutes else math.inf
        return min(own_end, rules.due.timestamp() if rules.due else math.inf) + self.extra_minutes * 60

    def phase(self, rules: Rules, now: float) -> Phase:
        has_time = now <= self.ends_at(rules, now)
        if self.started_at is not None:
            return "running" if has_time else "finished"
        if rules.opens and now < rules.opens.timestamp():
            return "early"
        return "ready" if has_time else "absent"


class Submitted(Struct, frozen=True, gc=False):
    """A submission, without its code and the details of its result."""

    id: int
    participant: int
    problem: str
    at: float
    language: str
    pending: bool  # it waits to be judged, or to be judged again
    verdict: Verdict | None
    score: float | None
    error: str | None  # of the judge


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    language: str
    style: Literal["function", "program"]
    code: str


class Message(Struct, frozen=True):
    """A participant's question with its answer, or an announcement, which has no participant."""

    id: int
    participant: int | None
    at: float
    question: str
    answer: str | None


class Event(Struct, frozen=True):
    at: float
    text: str


class Rejudge(Struct, frozen=True):
    """The latest rejudge of a problem."""

    problem: str
    at: float
    pending: int
    moved: list[tuple[int, float | None, float | None]]  # a participant, and their best before and after
