"""Renders the site's templates, which build on those of the reports."""

import time
from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment

from judge.core.output import write_atomically
from judge.practice.history import History, private_folder
from judge.practice.progress import status_words
from judge.practice.review import Review, advice_after
from judge.report.html import environment
from judge.report.practice import clock, help_words, repeat_reason, repeat_time, why_next
from judge.web.assets import MONACO_URL

HERE = Path(__file__).parent


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def interview_report(review: Review, history: History) -> str:
    """Returns a page that needs no other file, with the code and the result of every attempt."""
    history.note_report(review.interview.id)
    return render(
        "interview_report.html",
        review=review,
        advice=advice_after(review, history),
        details=[history.details(attempt.id) for attempt in history.attempts(None, review.interview.id)],
        styles=(HERE / "static/practice.css").read_text("utf-8"),
    )


def write_interview_report(review: Review, history: History, path: Path | None) -> Path:
    name = f"interview-{review.interview.id}.html"
    path = private_folder() / name if path is None else path / name if path.is_dir() else path
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, [interview_report(review, history).encode()])
    return path


@cache
def _environment() -> Environment:
    jinja = environment(HERE / "templates")
    jinja.filters.update(clock=clock, help_words=help_words, moment=_moment, problem_url=_problem_url)
    jinja.filters.update(
        repeat_reason=repeat_reason, repeat_time=repeat_time, why_next=why_next, status_words=status_words
    )
    jinja.globals.update(monaco_url=MONACO_URL)
    return jinja


def _moment(at: float) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(at)).removeprefix("0")


def _problem_url(id: str) -> str:
    return f"/problems/{quote(id, safe='', errors='replace')}"
