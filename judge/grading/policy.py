"""What a grader decides apart from the tests: an assignment's rules, and rulings on single people."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from judge.grading.submission import Person, Upload

Feedback = Literal["verdict", "samples", "explained", "full"]
Days = Annotated[float, Meta(ge=0, le=3650)]


class LatePenalty(Struct, frozen=True):
    percent_per_day: Annotated[float, Meta(ge=0, le=100)] = 0  # of the score, for each day that has begun
    days: Days | None = None  # work that is later than this scores 0


class Policy(Struct, frozen=True, kw_only=True):
    """The rules of an assignment that apply to everyone."""

    languages: tuple[str, ...] = ()  # ids; empty allows every language
    due: datetime | None = None
    late: LatePenalty | None = None
    missing: Literal["flag", "zero"] = "flag"
    feedback: Feedback = "explained"


class Ruling(Struct, frozen=True, omit_defaults=True):
    """One decision on one person. Without `problem`, it applies to the whole assignment."""

    person: str  # an author, id, login or email
    problem: str | None = None
    score: Annotated[float, Meta(ge=0)] | None = None
    reason: str = ""
    file: str | None = None
    extension_days: Days | None = None
    days_late: Days | None = None
    excused: bool = False
    comment: str = ""


class Note(Struct, frozen=True):
    """A sentence on why a mark is as it is. The grader and the submitter both read it."""

    problem: str | None
    text: str

    def with_problem(self) -> str:
        return f"{self.problem}: {self.text}" if self.problem else self.text


class Adjustment(Struct, frozen=True, kw_only=True):
    """What the policy and the rulings change for one person."""

    person: Person
    scores: dict[str, float] = {}  # of the problems for which they have no entry
    excused: tuple[str, ...] = ()  # problems that do not count
    total: float | None = None  # in place of the weighted sum
    notes: list[Note] = []
    uploads: list[Upload] = []  # of their settled flags, so that feedback still finds its way back
