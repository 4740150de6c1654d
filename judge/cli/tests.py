"""judge tests"""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli.completion import ProblemName
from judge.cli.options import NoSandbox, Seed


def command(
    problem: ProblemName,
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder to write into.")],
    seed: Seed = 0,
    no_sandbox: NoSandbox = False,
) -> None:
    """Write every test of a problem as .in and .ans files."""
    from judge.core.output import output_folder
    from judge.practice.secrecy import refuse_if_asked
    from judge.problem.catalog import load_problem
    from judge.problem.dump import write_tests
    from judge.report.text import printable
    from judge.sandbox.sandbox import Sandbox

    refuse_if_asked([problem], "its set of tests")
    sandbox = Sandbox.unguarded() if no_sandbox else None
    loaded = load_problem(problem, seed=seed, sandbox=sandbox)
    with output_folder(out) as folder:
        written = write_tests(loaded, folder)
    width = max((len(path.name) for path in written), default=0)
    for path, about in written.items():
        print(printable(f"{path.name:{width}}  {about}".rstrip()))
    print(printable(f"Wrote {len(written)} tests to {out}"))
    for kept in folder.kept:
        print(printable(str(kept)))
    if others := sum(path not in written for path in out.glob("*.in")):
        print(f"{others} other .in files were there already, and are not tests of this set.")
