"""judge show"""

import shlex
import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.completion import ProblemName

if TYPE_CHECKING:
    from rich.console import Console

    from judge.problem.interface import Problem


def command(
    problem: ProblemName,
    hint: Annotated[bool, typer.Option("--hint", help="Show the next hint.")] = False,
    editorial: Annotated[bool, typer.Option("--editorial", help="Explain how it is solved.")] = False,
    solution: Annotated[bool, typer.Option("--solution", help="Show the model solution.")] = False,
    program: Annotated[
        bool | None,
        typer.Option(
            "--program/--function",
            help="The model solution's style. By default, the one that you wrote last.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Show a problem's statement, its next hint, its editorial or its model solution."""
    from judge.cli.screens import print_screen
    from judge.practice.secrecy import asked_now
    from judge.problem.locate import bundled_ids

    asked = asked_now()
    wants_help = hint or editorial or solution
    if not wants_help and problem in bundled_ids():
        print_screen(f"show-{problem}", problem in asked, partial(_draw_statement, problem, asked))
        return
    from rich.console import Console

    console = Console()
    if not wants_help:
        _draw_statement(problem, asked, console)
    if hint:
        _show_hint(problem, asked, console)
    if editorial:
        _show_editorial(problem, console, offer_solution=not solution)
    if solution:
        _show_solution(problem, program, console)


def _draw_statement(reference: str, asked: list[str], console: "Console") -> bool:
    """Prints the statement. Returns whether it comes from bundled files alone."""
    from judge.core.paths import BUNDLED
    from judge.practice.secrecy import without_clues
    from judge.problem.catalog import load_problem, private_paths
    from judge.report.terminal.practice import commands_view
    from judge.report.terminal.statement import statement_view

    problem, name = load_problem(reference), shlex.quote(reference)
    info = without_clues(problem.info) if problem.info.id in asked else problem.info
    commands = {f"judge start {name}": "write a file to start from"}
    if info.hints:
        commands[f"judge show {name} --hint"] = f"one hint at a time, of {len(info.hints)}"
    commands |= _answer_commands(problem, name, asked)
    console.print(statement_view(problem, info), commands_view(commands), crop=False)
    folders = [BUNDLED / folder for folder in ("problems", "reference", "submissions")]
    return all(any(map(path.resolve().is_relative_to, folders)) for path in private_paths(reference))


def _show_hint(reference: str, asked: list[str], console: "Console") -> None:
    from judge.practice.help import next_hint
    from judge.practice.history import open_history
    from judge.problem.catalog import load_problem
    from judge.report.terminal.practice import commands_view, hints_view

    problem, name = load_problem(reference), shlex.quote(reference)
    total = len(problem.info.hints)
    with open_history() as history:
        hints = next_hint(problem.info, history)
    console.print(hints_view(hints, total) if hints else "This problem has no hints.")
    more = {f"judge show {name} --hint": "the next hint"}
    console.print(commands_view(more if len(hints) < total else _answer_commands(problem, name, asked)))


def _show_editorial(reference: str, console: "Console", offer_solution: bool) -> None:
    from judge.practice.help import reveal_editorial
    from judge.practice.history import open_history
    from judge.problem.catalog import load_problem
    from judge.report.terminal.practice import commands_view, editorial_view

    problem = load_problem(reference)
    with open_history() as history:
        console.print(editorial_view(problem.info.title, reveal_editorial(problem, history)))
    if offer_solution and problem.model:
        console.print(
            commands_view({f"judge show {shlex.quote(reference)} --solution": "the model solution"})
        )


def _show_solution(reference: str, program: bool | None, console: "Console") -> None:
    from judge.practice.help import reveal_solution, style_note
    from judge.practice.history import open_history
    from judge.practice.starter import Style, usual_style
    from judge.problem.catalog import load_problem
    from judge.report.terminal.practice import source_view

    problem = load_problem(reference)
    with open_history() as history:
        style: Style = (
            usual_style(problem, history) if program is None else "program" if program else "function"
        )
        source = reveal_solution(problem, history, style)
    if sys.stdout.isatty():
        console.print(source_view(source), soft_wrap=True)
    else:
        sys.stdout.buffer.writelines(source.files.values())
    if note := style_note(problem, source, style):
        print(f"\n{note}", file=sys.stderr)


def _answer_commands(problem: "Problem", name: str, asked: list[str]) -> dict[str, str]:
    """Returns the commands that show the answer. A running interview offers none."""
    commands = {}
    if problem.editorial:
        commands[f"judge show {name} --editorial"] = "how it is solved"
    if problem.model:
        commands[f"judge show {name} --solution"] = "the model solution"
    return {} if problem.info.id in asked else commands
