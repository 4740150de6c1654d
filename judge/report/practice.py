"""Words that the practice screens and pages share."""

import time

from judge.practice.progress import Progress
from judge.practice.records import Help
from judge.practice.schedule import DAY_S
from judge.report.wording import counted

_REASONS = {
    "unsolved": "You did not solve it last time.",
    "helped": "You solved it with help.",
    "failed": "You solved it after a failed attempt.",
}


def clock(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def help_words(help: Help) -> str:
    used = {
        counted(help.hints, "hint"): help.hints,
        "editorial": help.editorial,
        "model solution": help.solution,
    }
    return ", ".join(words for words, was_used in used.items() if was_used)


def repeat_reason(problem: Progress) -> str:
    return _REASONS[problem.repeat.reason] if problem.repeat else ""


def repeat_time(problem: Progress) -> str:
    """Says when a problem comes back, such as "in 3 days"."""
    if problem.repeat is None or problem.due:
        return "now"
    seconds = problem.repeat.at - time.time()
    if seconds < DAY_S:
        return f"in {counted(max(round(seconds / 3600), 1), 'hour')}"
    return f"in {counted(round(seconds / DAY_S), 'day')}"


def why_next(problem: Progress) -> str:
    """Says why `next_up` picked this problem."""
    if problem.in_interview:
        return "It is the next question of your mock interview."
    if problem.due and problem.status == "solved":
        return f"{repeat_reason(problem)} Solve it again from the start."
    if problem.status == "tried":
        return f"{repeat_reason(problem)} Try it again."
    return "It is next in the learning order."
