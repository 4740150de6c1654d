"""Why an exam may refuse a request, and the limits that apply to each person."""

import math
import time

from judge.errors import HostError, UsageError

MAX_CODE_BYTES = 256 << 10  # of a submission, a draft, or a run's own inputs
MAX_TEXT_CHARACTERS = 4000  # of a question, an answer or an announcement
MAX_SUBMISSIONS = 1000
MAX_WAITING_SUBMISSIONS = 20
MAX_WAITING_RUNS = 2
MAX_CASES = 20  # of one's own, in one run
MAX_QUESTIONS = 50
PER_MINUTE = {"requests": 600, "submissions": 30, "runs": 30}


class Forbidden(UsageError):
    pass


class NotFound(UsageError):
    pass


class TooLarge(UsageError):
    pass


class TooMany(UsageError):
    pass


class NotSaved(HostError):
    """The disk did not take a change."""


def checked_size(what: str, content: bytes) -> bytes:
    if len(content) > MAX_CODE_BYTES:
        raise TooLarge(f"The {what} is larger than the limit of {MAX_CODE_BYTES >> 10} KiB.")
    return content


def checked_text(what: str, text: str, limit: int = MAX_TEXT_CHARACTERS) -> str:
    if not text.strip():
        raise UsageError(f"The {what} is empty.")
    if len(text) > limit:
        raise TooLarge(f"The {what} is longer than the limit of {limit:,} characters.")
    return text.strip()


class RateLimits:
    """A token bucket for each person and kind of action. A minute's allowance may be spent at once."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[int, str], tuple[float, float]] = {}  # what is left, and since when

    def spend(self, participant: int, kind: str) -> None:
        limit, now = PER_MINUTE[kind], time.monotonic()
        left, since = self._buckets.get((participant, kind), (limit, now))
        left = min(limit, left + (now - since) * limit / 60)
        if left < 1:
            wait_s = math.ceil((1 - left) * 60 / limit)
            raise TooMany(f"The limit is {limit} {kind} a minute.", f"Try again in {wait_s} s.")
        self._buckets[participant, kind] = left - 1, now
