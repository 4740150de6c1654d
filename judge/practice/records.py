"""What the history keeps. Times are seconds since the epoch, so that a clock needs no running process."""

from msgspec import Struct

from judge.verdict import Verdict

OUTSIDE = 0  # in place of an interview's id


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
    """How much of a problem has been given away."""

    hints: int = 0
    solution: bool = False


class Draft(Struct, frozen=True):
    language: str
    style: str
    code: str


class SavedCase(Struct, frozen=True):
    """An input of one's own, as it was typed. It may not be valid yet."""

    id: int
    input: str


class Question(Struct, frozen=True):
    """Enough to name an interview's problem from a folder where it cannot be found."""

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
