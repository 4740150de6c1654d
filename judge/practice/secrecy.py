"""Hides what would give away a running mock interview's problems. Every command and route asks here."""

from __future__ import annotations

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import PurePath
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.errors import HostError, UsageError
from judge.practice.history import History, open_history
from judge.practice.records import Attempt

if TYPE_CHECKING:
    from judge.grading.result import Result
    from judge.languages.source import Source
    from judge.problem.interface import Info


def asked_now() -> list[str]:
    """Returns the ids of the running interview's problems. A history that cannot be read has none."""
    with suppress(HostError, OSError), open_history(create=False) as history:
        if interview := history.running_interview(time.time()):
            return [question.id for question in interview.questions]
    return []


def refuse_if_asked(references: Iterable[str], what: str) -> None:
    """Raises UsageError if the running interview asks one of these problems, given by id or by path."""
    asked = asked_now()
    for reference in references:
        if id := next((name for name in (reference, PurePath(reference).stem) if name in asked), None):
            raise UsageError(
                f"Your mock interview asks {id}, so {what} is hidden until it ends.",
                "To end it now: judge interview --end",
            )


def without_clues(info: Info) -> Info:
    """Drops the tags, the topic, and the place in the learning order, which tells the topic."""
    return replace(info, tags=(), topic="", order=None)


def visible_attempts(history: History, problem: str | None = None) -> list[Attempt]:
    """Returns the attempts. An asked problem shows only the interview's own, without their diagnoses."""
    interview = history.running_interview(time.time())
    visible = []
    for attempt in history.attempts(problem):
        if not (interview and interview.asks(attempt.problem)):
            visible.append(attempt)
        elif attempt.interview == interview.id:
            visible.append(without_diagnosis(attempt))
    return visible


def visible_details(history: History, id: int) -> tuple[Attempt, Source, Result]:
    """Returns an attempt with its code and its result, by the same rule as `visible_attempts`."""
    from judge.grading.view import Audience, view

    attempt, source, result = history.details(id)
    if not (interview := history.interview_on(attempt.problem, time.time())):
        return attempt, source, result
    if attempt.interview != interview.id:
        refuse_if_asked([attempt.problem], "your earlier code")
    return without_diagnosis(attempt), source, view(result, Audience.INTERVIEWEE)


def without_diagnosis(attempt: Attempt) -> Attempt:
    return replace(attempt, mistake=None, diagnosis=None)
