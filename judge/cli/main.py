"""Finds the subcommand, runs it, and turns a failure into a message and an exit status."""

import atexit
import gc
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated

import typer

from judge.errors import NOT_ON_WINDOWS, JudgeError

# Each is a module of this package with a function `command`, listed under the person it serves.
COMMANDS = {
    "Practise": ["next", "list", "show", "start", "run", "interview", "serve"],
    "Grade": ["handout", "grade", "host", "doctor"],
    "Write problems": ["new", "verify", "tests", "export"],
}


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"Gridjudge {version('gridjudge')}")
        raise typer.Exit


def _judge(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Judge solutions in a sandbox, and explain the ones that fail."""


def build_app(wanted: str | None) -> typer.Typer:
    """Builds the command line. If the subcommand is known, only it is imported, so start-up is fast."""
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_judge)
    panels = {name: panel for panel, names in COMMANDS.items() for name in names}
    for name in [wanted] if wanted in panels else panels:
        app.command(name, rich_help_panel=panels[name])(import_module(f"judge.cli.{name}").command)
    return app


def main() -> None:
    if sys.platform == "win32":
        print(f"error: {NOT_ON_WINDOWS}", file=sys.stderr)
        sys.exit(2)
    # Most objects come from imports and live to the end: collecting them, above all at exit, is wasted time.
    gc.set_threshold(300_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal that is not UTF-8 still gets the words
    try:
        build_app(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="judge")
    except (JudgeError, OSError) as error:
        from judge.report.text import printable

        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
