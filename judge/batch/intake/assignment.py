"""Reads an assignment file, which serves grading, handouts and hosting."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from judge.core.text import did_you_mean
from judge.core.yaml.document import Document, read_document
from judge.errors import UsageError
from judge.grading.policy import Feedback, LatePenalty, Policy
from judge.languages.catalog import find_language
from judge.problem.catalog import problem_ids

Scoreboard = Literal["hidden", "points", "icpc"]
_Weight = Annotated[float, Meta(ge=0, le=1_000_000)]


class Assignment(Struct, frozen=True, kw_only=True):
    title: str
    problems: dict[str, float]  # each id or path, with what its score is multiplied by
    languages: tuple[str, ...] = ()  # ids; empty allows every language
    starter: Path | None = None  # a file or folder of code that was handed out
    opens: datetime | None = None
    due: datetime | None = None
    late: LatePenalty | None = None
    missing: Literal["flag", "zero"] = "flag"
    minutes: int | None = None  # hosted: each person's own clock
    feedback: Feedback | None = None  # None leaves it to the command
    scoreboard: Scoreboard = "hidden"
    freeze_minutes: int = 0  # hosted: the scoreboard leaves out this last part of each person's time
    seed: int | None = None

    def policy(self, default_feedback: Feedback = "explained") -> Policy:
        return Policy(
            languages=self.languages,
            due=self.due,
            late=self.late,
            missing=self.missing,
            feedback=self.feedback or default_feedback,
        )


class _Listed(Struct, frozen=True):
    problem: str
    weight: _Weight = 1


class _File(Struct, frozen=True):
    problems: dict[str, _Weight] | list[str | _Listed]
    title: str = ""
    languages: list[str] | str | None = None
    starter: str | None = None
    opens: str | None = None
    due: str | None = None
    late: LatePenalty | None = None
    missing: Literal["flag", "zero"] = "flag"
    minutes: Annotated[int, Meta(ge=1, le=525_600)] | None = None
    feedback: Feedback | None = None
    scoreboard: Scoreboard = "hidden"
    freeze_minutes: Annotated[int, Meta(ge=0, le=525_600)] = 0
    seed: int | None = None


def read_assignment(path: Path) -> Assignment:
    document = read_document(path)
    written = document.decode(_File)
    opens, due = _time(document, "opens", written.opens), _time(document, "due", written.due)
    if opens and due and due <= opens:
        raise document.error(("due",), "The assignment is due before it opens.")
    return Assignment(
        title=written.title or path.stem,
        problems=_weights(document, written.problems),
        languages=_languages(document, written.languages or []),
        starter=_starter(document, written.starter),
        opens=opens,
        due=due,
        late=written.late,
        missing=written.missing,
        minutes=written.minutes,
        feedback=written.feedback,
        scoreboard=written.scoreboard,
        freeze_minutes=written.freeze_minutes,
        seed=written.seed,
    )


def _weights(document: Document, written: dict[str, float] | list[str | _Listed]) -> dict[str, float]:
    items: dict[str | int, _Listed]
    if isinstance(written, dict):
        items = {name: _Listed(name, weight) for name, weight in written.items()}
    else:
        items = {at: _Listed(item) if isinstance(item, str) else item for at, item in enumerate(written)}
    known = problem_ids()
    weights: dict[str, float] = {}
    for key, item in items.items():
        reference = item.problem
        if reference not in known:
            path = document.path.parent / reference
            if not path.exists():
                general = "Give an id, or a path that starts at this file's folder."
                hint = did_you_mean(reference, known) or general
                raise document.error(("problems", key), f"There is no problem {reference!r}.", hint)
            reference = str(path.resolve())
        if reference in weights:
            raise document.error(("problems", key), f"{item.problem!r} is listed twice.")
        weights[reference] = item.weight
    if not any(weights.values()):
        raise document.error(("problems",), "An assignment needs a problem with a weight above 0.")
    return weights


def _languages(document: Document, written: list[str] | str) -> tuple[str, ...]:
    names = written.split(",") if isinstance(written, str) else written
    try:
        return tuple(dict.fromkeys(find_language(name.strip()).id for name in names))
    except UsageError as error:
        raise document.error(("languages",), error.message, error.hint) from None


def _starter(document: Document, written: str | None) -> Path | None:
    if written is None:
        return None
    path = document.path.parent / written
    if not path.exists():
        hint = "Give a path that starts at this file's folder."
        raise document.error(("starter",), f"There is no file or folder {written!r}.", hint)
    return path.resolve()


def _time(document: Document, key: str, written: str | None) -> datetime | None:
    """Reads an ISO 8601 time. It needs its UTC offset, so that it means the same on every machine."""
    if written is None:
        return None
    hint = "Write the date, the time and the offset from UTC, as in 2027-03-08T23:59:00+01:00."
    try:
        time = datetime.fromisoformat(written)
    except ValueError:
        raise document.error((key,), f"{key} takes a time, not {written!r}.", hint) from None
    if time.tzinfo is None:
        raise document.error((key,), f"{key} has no time zone, so {written!r} is ambiguous.", hint)
    return time
