"""judge list"""

import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.options import Json

if TYPE_CHECKING:
    from rich.console import Console

    from judge.practice.progress import Progress


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(help="Show only problems that match them all, such as: easy trees unsolved."),
    ] = None,
    json: Json = False,
) -> None:
    """List the problems by topic, in learning order, with your progress."""
    from judge.cli.screens import print_screen
    from judge.practice.history import open_history
    from judge.practice.progress import matching, progress_on
    from judge.problem.catalog import list_problems
    from judge.report.text import printable

    problems = list_problems(lambda fault: print(f"warning: {printable(str(fault))}", file=sys.stderr))
    with open_history(create=False) as history:
        everything = progress_on(problems, history)
    progress = matching(everything, words or [])
    if json:
        from msgspec.json import encode

        sys.stdout.buffer.write(encode(progress) + b"\n")
    elif progress:
        print_screen("list", (everything, words), partial(_draw, everything, progress))
    else:
        print("No problem matches. `judge list` shows them all.")


def _draw(everything: "list[Progress]", progress: "list[Progress]", console: "Console") -> bool:
    from judge.report.terminal.practice import list_view

    console.print(list_view(everything, progress, console.width))
    return True
