"""judge list"""

import sys
from typing import Annotated

import typer

from judge.cli.options import Json


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(help="Show only problems that match them all, such as: easy bfs unsolved."),
    ] = None,
    json: Json = False,
) -> None:
    """List the problems in learning order, with your progress."""
    from judge.practice.history import open_history
    from judge.practice.progress import matching, progress_on
    from judge.problem.catalog import list_problems
    from judge.report.text import printable

    problems = list_problems(lambda fault: print(f"warning: {printable(str(fault))}", file=sys.stderr))
    with open_history(create=False) as history:
        progress = matching(progress_on(problems, history), words or [])
    if json:
        from msgspec.json import encode

        sys.stdout.buffer.write(encode(progress) + b"\n")
    elif progress:
        from rich.console import Console

        from judge.report.terminal.practice import list_view

        console = Console()
        console.print(list_view(progress, console.width))
    else:
        print("No problem matches. `judge list` shows them all.")
