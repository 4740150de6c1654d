"""judge interview"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.options import NoSandbox
from judge.errors import UsageError

if TYPE_CHECKING:
    from judge.practice.history import History
    from judge.practice.records import Interview


def command(
    minutes: Annotated[int | None, typer.Option(help="Start one of this length.", show_default="45")] = None,
    problems: Annotated[
        int | None, typer.Option(help="How many to ask.", show_default="one for every 15 minutes")
    ] = None,
    end: Annotated[bool, typer.Option("--end", help="End it now, and write its report.")] = False,
    report: Annotated[bool, typer.Option("--report", help="Write the last one's report again.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to write the report.")] = None,
    no_sandbox: NoSandbox = False,
) -> None:
    """Start a mock interview, see how long is left, or get its report."""
    import time

    from judge.practice.history import open_history

    asks_for_new = minutes is not None or problems is not None
    if asks_for_new and (end or report):
        raise UsageError(
            "--minutes and --problems start an interview, so they go with neither --end nor --report."
        )
    with open_history() as history:
        running = history.running_interview(time.time())
        if running and end:
            history.stop_interview(running.id, time.time())
        elif running:
            if asks_for_new:
                print("An interview is already running.")
            _show_clock(running, history)
            return
        last = next(iter(history.interviews()), None)
        if last and (end or report or not last.reported):
            _show_report(last, history, out)
            if not asks_for_new:
                return
            print()
        elif end or report:
            raise UsageError("There has been no interview yet.", "Start one: judge interview --minutes 45")
        _show_clock(_begin(history, minutes, problems, not no_sandbox), history)


def _begin(history: History, minutes: int | None, count: int | None, sandboxed: bool) -> Interview:
    from judge.practice.interview import USUAL_MINUTES, begin
    from judge.practice.prepare import prepare_in_background
    from judge.practice.starter import usual_language

    interview = begin(history, USUAL_MINUTES if minutes is None else minutes, count)
    if sys.stdout.isatty():  # a script leaves no process behind
        ids = [question.id for question in interview.questions]
        prepare_in_background(ids, interview.seed, usual_language(history).id, sandboxed)
    return interview


def _show_clock(interview: Interview, history: History) -> None:
    import shlex

    from rich.console import Console

    from judge.practice.review import review_of
    from judge.report.terminal.practice import commands_view, review_view

    review = review_of(interview, history)
    name = shlex.quote((review.unsolved or interview.questions)[0].id)
    commands = {
        f"judge show {name}": "read the problem",
        f"judge start {name}": "write a file to start from",
        "judge interview": "see the clock, which keeps running",
        "judge interview --end": "stop and get the report",
    }
    Console().print(review_view(review), commands_view(commands))


def _show_report(interview: Interview, history: History, out: Path | None) -> None:
    from rich.console import Console

    from judge.practice.review import advice_after, review_of
    from judge.report.terminal.practice import review_view
    from judge.report.text import printable
    from judge.web.pages import write_interview_report

    review = review_of(interview, history)
    path = write_interview_report(review, history, out)
    Console().print(review_view(review, advice_after(review, history)))
    print(f"\nThe full report: {printable(path.absolute().as_uri())}")
