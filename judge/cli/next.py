"""judge next"""

import sys
from typing import Annotated

import typer

from judge.cli.options import Json


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(help="Choose among the problems that match them all, such as: trees medium."),
    ] = None,
    json: Json = False,
) -> None:
    """Pick the problem to solve now: one that has come back, or else the next new one."""
    from judge.errors import UsageError
    from judge.practice.history import open_history
    from judge.practice.progress import all_progress, matching, named_topics_first, next_up

    with open_history(create=False) as history:
        progress = named_topics_first(matching(all_progress(history), words or []), words or [])
    if not progress:
        raise UsageError("No problem matches.", "`judge list` shows them all.")
    if json:
        from msgspec.json import encode

        sys.stdout.buffer.write(encode(next_up(progress)) + b"\n")
        return
    from rich.console import Console

    from judge.report.terminal.practice import next_view

    Console().print(next_view(progress))
