"""judge handout"""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.options import NoSandbox


def command(
    assignment: Annotated[Path, typer.Argument(metavar="ASSIGNMENT", help="The assignment's YAML file.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to give to the students.")],
    with_checkers: Annotated[
        bool, typer.Option("--with-checkers", help="Hand out the problems' own checker programs too.")
    ] = False,
    no_sandbox: NoSandbox = False,
) -> None:
    """Write what students may have: statements, samples and starters."""
    from judge.report.handout import write_handout
    from judge.report.text import printable

    remarks = write_handout(assignment, out, with_checkers=with_checkers, sandboxed=not no_sandbox)
    print(printable("\n".join([f"Wrote the handout to {out}. Open {out / 'statements.html'}", *remarks])))
