"""judge export"""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.completion import ProblemName
from judge.cli.options import NoSandbox, Seed


def command(
    problem: ProblemName,
    out: Annotated[Path, typer.Option(help="The package's folder: a new or empty one.")],
    seed: Seed = 0,
    no_sandbox: NoSandbox = False,
) -> None:
    """Write a problem as an ICPC package, for Kattis, DOMjudge and problemtools."""
    from judge.cli.progress import progress_bar
    from judge.practice.secrecy import refuse_if_asked
    from judge.report.text import printable
    from judge.verify.export_submissions import export_problem

    refuse_if_asked([problem], "its package")
    with progress_bar("Building the tests and judging the submissions…"):
        exported = export_problem(problem, out, seed=seed, sandboxed=not no_sandbox)
    width = max((len(each.name) for each in exported.submissions), default=0)
    for each in exported.submissions:
        print(printable(f"{each.name:{width}}  {each.folder or 'left out: ' + each.reason}"))
    print(printable("\n".join([f"Wrote a package with {exported.tests} tests to {out}", *exported.remarks])))
