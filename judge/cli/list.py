"""judge list"""

import os
import shutil
import sys
from typing import Annotated

import typer

from judge.cli.options import Json


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(help="Show only problems that match them all, such as: easy trees unsolved."),
    ] = None,
    json: Json = False,
) -> None:
    """List the problems by topic, in learning order, with your progress."""
    from judge.practice.history import open_history
    from judge.practice.progress import matching, progress_on
    from judge.problem.catalog import list_problems
    from judge.report.terminal.problem_list import list_lines
    from judge.report.text import printable

    problems = list_problems(lambda fault: print(f"warning: {printable(str(fault))}", file=sys.stderr))
    with open_history(create=False) as history:
        everything = progress_on(problems, history)
    progress = matching(everything, words or [])
    if json:
        from msgspec.json import encode

        sys.stdout.buffer.write(encode(progress) + b"\n")
    elif progress:
        lines = list_lines(everything, progress, shutil.get_terminal_size().columns)
        typer.echo("\n".join(lines), color=_wants_colour())
    else:
        print("No problem matches. `judge list` shows them all.")


def _wants_colour() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return bool(os.environ.get("FORCE_COLOR")) or sys.stdout.isatty()
