"""judge show"""

import shlex
import sys
from typing import Annotated

import typer

from judge.cli.completion import ProblemName


def command(
    problem: ProblemName,
    hint: Annotated[bool, typer.Option("--hint", help="Show the next hint.")] = False,
    solution: Annotated[bool, typer.Option("--solution", help="Show the model solution.")] = False,
) -> None:
    """Show a problem's statement, its next hint, or its model solution."""
    from rich.console import Console

    from judge.practice.help import next_hint, reveal_solution
    from judge.practice.history import open_history
    from judge.problem.catalog import load_problem
    from judge.report.terminal.practice import commands_view, hints_view, source_view
    from judge.report.terminal.statement import statement_view

    loaded, name, console = load_problem(problem), shlex.quote(problem), Console()
    total = len(loaded.info.hints)
    offer_solution = {f"judge show {name} --solution": "the model solution"} if loaded.model else {}
    if solution:
        with open_history() as history:
            source = reveal_solution(loaded, history)
        if sys.stdout.isatty():
            console.print(source_view(source))
        else:
            sys.stdout.buffer.writelines(source.files.values())
    elif hint:
        with open_history() as history:
            hints = next_hint(loaded.info, history)
        console.print(hints_view(hints, total) if hints else "This problem has no hints.")
        more = {f"judge show {name} --hint": "the next hint"} if len(hints) < total else offer_solution
        console.print(commands_view(more))
    else:
        commands = {f"judge start {name}": "write a file to start from"}
        commands |= {f"judge show {name} --hint": f"one hint at a time, of {total}"} if total else {}
        console.print(statement_view(loaded), commands_view(commands | offer_solution), crop=False)
