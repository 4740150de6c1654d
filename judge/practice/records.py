"""The records in the history. Times are seconds since the epoch, so a clock needs no running process."""

from collections.abc import Sequence

from msgspec import Struct

from judge.verdict import Verdict

OUTSIDE = 0  # the interview id of anything that is done outside an interview


class Attempt(Struct, frozen=True):
    """A run on every test. Its source and its whole result are kept beside it."""

    id: int
    at: float
    problem: str
    interview: int
    language: str
    verdict: Verdict
    score: float | None
    max_score: float
    mistake: str | None
    diagnosis: str | None


class Help(Struct, frozen=True):
    """The help that was opened for a problem."""

    hints: int = 0
    solution: bool = False
    editorial: bool = False


class HelpEvent(Struct, frozen=True):
    """One opening of a hint, an editorial or a model solution."""

    at: float
    problem: str
    interview: int
    help: Help


def total_help(events: Sequence[HelpEvent]) -> Help:
    return Help(
        max((event.help.hints for event in events), default=0),
        any(event.help.solution for event in events),
        any(event.help.editorial for event in events),
    )


class Draft(Struct, frozen=True):
    language: str
    style: str
    code: str


class SavedCase(Struct, frozen=True):
    """An input of one's own, as it was typed. It may not be valid yet."""

    id: int
    input: str


class Question(Struct, frozen=True):
    """An interview's problem. The title is stored, since the spec may be in another folder later."""

    id: str
    title: str
    difficulty: str


class Interview(Struct, frozen=True):
    id: int
    started_at: float
    minutes: int
    seed: int
    questions: tuple[Question, ...]
    stopped_at: float | None = None  # if it ended before its time was up
    reported: bool = False

    @property
    def ends_at(self) -> float:
        return self.stopped_at or self.started_at + 60 * self.minutes

    def seconds_left(self, now: float) -> float:
        return 0 if self.stopped_at else max(0, self.ends_at - now)

    def asks(self, problem_id: str) -> bool:
        return any(question.id == problem_id for question in self.questions)
