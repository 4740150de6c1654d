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
    solution: Annotated[bool, typer.Option("--solution", help="Show the model solution.")] = False,
) -> None:
    """Show a problem's statement, its next hint, or its model solution."""
    from judge.cli.screens import print_screen
    from judge.problem.locate import bundled_ids

    if not (hint or solution) and problem in bundled_ids():
        print_screen(f"show-{problem}", None, partial(_draw_statement, problem))
        return
    from rich.console import Console

    (_show_solution if solution else _show_hint if hint else _draw_statement)(problem, Console())


def _draw_statement(reference: str, console: "Console") -> bool:
    """Returns whether the screen comes from bundled files alone."""
    from judge.core.paths import BUNDLED
    from judge.problem.catalog import load_problem, private_paths
    from judge.report.terminal.practice import commands_view
    from judge.report.terminal.statement import statement_view

    problem, name = load_problem(reference), shlex.quote(reference)
    commands = {f"judge start {name}": "write a file to start from"}
    if total := len(problem.info.hints):
        commands[f"judge show {name} --hint"] = f"one hint at a time, of {total}"
    console.print(
        statement_view(problem), commands_view(commands | _solution_offer(problem, name)), crop=False
    )
    folders = [BUNDLED / folder for folder in ("problems", "reference", "submissions")]
    return all(any(map(path.resolve().is_relative_to, folders)) for path in private_paths(reference))


def _show_hint(reference: str, console: "Console") -> None:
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
    console.print(commands_view(more if len(hints) < total else _solution_offer(problem, name)))


def _show_solution(reference: str, console: "Console") -> None:
    from judge.practice.help import reveal_solution
    from judge.practice.history import open_history
    from judge.problem.catalog import load_problem
    from judge.report.terminal.practice import source_view

    problem = load_problem(reference)
    with open_history() as history:
        source = reveal_solution(problem, history)
    if sys.stdout.isatty():
        console.print(source_view(source))
    else:
        sys.stdout.buffer.writelines(source.files.values())


def _solution_offer(problem: "Problem", name: str) -> dict[str, str]:
    return {f"judge show {name} --solution": "the model solution"} if problem.model else {}
