"""Decides when a problem comes back to be solved again. It is worked out from the history, never stored."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from judge.practice.records import Attempt, HelpEvent
from judge.verdict import Verdict

DAY_S = 24 * 60 * 60

Reason = Literal["unsolved", "helped", "failed"]  # the last two were solved: with help, or after a failure
WAIT_DAYS: dict[Reason, int] = {"unsolved": 2, "helped": 3, "failed": 7}


class Repeat(Struct, frozen=True):
    """A problem's return to the top of `judge next`."""

    at: float
    reason: Reason


class Schedule(Struct, frozen=True):
    repeat: Repeat | None = None
    again_since: float | None = None  # when a solved problem came back, if it is not yet solved again


def schedule_of(attempts: Iterable[Attempt], help: Iterable[HelpEvent], now: float) -> Schedule:
    """Replays one problem's history.

    A round of work starts when the problem is new or comes back, and ends when it is accepted. A round with
    help or a failure brings the problem back. Nothing counts between rounds, such as reading the solution.
    """
    events: list[Attempt | HelpEvent] = [*help, *attempts]
    round_start: float | None = float("-inf")
    repeat: Repeat | None = None
    trouble: Reason | None = None
    was_solved = False
    for event in sorted(events, key=lambda event: event.at):
        if round_start is None or event.at < round_start:
            continue
        if isinstance(event, HelpEvent):
            trouble = "helped"
        elif event.verdict is Verdict.AC:
            repeat = _repeat_after(event, trouble) if trouble else None
            round_start, trouble, was_solved = repeat.at if repeat else None, None, True
        else:
            repeat = _repeat_after(event, "unsolved")
            if event.verdict is not Verdict.CE:  # a typing error is no reason to solve it twice
                trouble = trouble or "failed"
    is_back = was_solved and round_start is not None and round_start <= now
    return Schedule(repeat, round_start if is_back else None)


def _repeat_after(attempt: Attempt, reason: Reason) -> Repeat:
    return Repeat(attempt.at + WAIT_DAYS[reason] * DAY_S, reason)
