"""judge new"""

from typing import Annotated

import typer

from judge.cli.completion import problem_names


def command(
    name: Annotated[str, typer.Argument(help="The new problem's id, such as my-maze.")],
    parent: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="PROBLEM",
            help="The problem that it is a variant of.",
            autocompletion=problem_names,
        ),
    ] = None,
    typed: Annotated[
        bool, typer.Option("--typed", help="Start from a typed input and a model solution, not from a maze.")
    ] = False,
) -> None:
    """Start a problem: write a commented spec under ./problems/."""
    from judge.problem.spec.scaffold import write_spec

    print(f"Wrote {write_spec(name, parent, typed)}. Edit it, then:")
    print(f"  judge show {name}\n  judge verify {name}")
