"""judge new"""

from typing import Annotated

import typer

from judge.cli.completion import problem_names


def command(
    name: Annotated[str, typer.Argument(help="The new problem's id, such as largest-number.")],
    parent: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="PROBLEM",
            help="The problem that it is a variant of.",
            autocompletion=problem_names,
        ),
    ] = None,
    maze: Annotated[
        bool, typer.Option("--maze", help="Start from grid rules for a route, not from a typed input.")
    ] = False,
) -> None:
    """Start a problem: write a commented spec under ./problems/."""
    from judge.problem.spec.scaffold import write_spec

    print(f"Wrote {write_spec(name, parent, maze)}. Edit it, then:")
    print(f"  judge show {name}\n  judge verify {name}")
