"""judge run"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.completion import ProblemName
from judge.cli.options import AllTests, Explain, Json, NoSandbox, Style
from judge.errors import UsageError


def command(
    problem: ProblemName,
    file: Annotated[Path, typer.Argument(help="The solution: a source file, or a folder of them.")],
    samples: Annotated[bool, typer.Option("--samples", help="Run the samples alone.")] = False,
    input: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            exists=True,
            dir_okay=False,
            allow_dash=True,
            help="Run an input of your own; - reads standard input.",
        ),
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", "-w", help="Judge at every save: the samples, then every test.")
    ] = False,
    growth: Annotated[bool, typer.Option("--growth", help="Plot its time against the input's size.")] = False,
    stress: Annotated[
        bool, typer.Option("--stress", help="Search for a failing input even if it is accepted.")
    ] = False,
    all_tests: AllTests = False,
    explain: Explain = True,
    fixes: Annotated[
        bool, typer.Option(help="Search for a small edit that fixes it, and name the line.")
    ] = True,
    show_fix: Annotated[bool, typer.Option("--show-fix", help="Show that edit too.")] = False,
    seed: Annotated[int | None, typer.Option(help="Another number gives a fresh set of tests.")] = None,
    history: Annotated[bool, typer.Option(help="Keep a run on every test as an attempt.")] = True,
    style: Style = "auto",
    no_sandbox: NoSandbox = False,
    json: Json = False,
) -> None:
    """Judge one solution, and explain a failure."""
    from judge.cli import running
    from judge.practice.submit import Plan, author_of, scope_of
    from judge.problem.catalog import problem_ids

    if not file.exists() and Path(problem).is_file() and str(file) in problem_ids():
        raise UsageError("The problem comes first.", shlex.join(["judge", "run", str(file), problem]))
    plan = Plan(
        problem=problem,
        scope=scope_of(samples, input is not None, all_tests or growth or stress),
        author=author_of(file),
        all_tests=all_tests,
        explain=explain or show_fix,
        fixes=fixes or show_fix,
        show_fix=show_fix,
        growth=growth,
        stress=stress,
        seed=seed,
        sandboxed=not no_sandbox,
        remember=history,
    )
    if watch:
        if input and not input.is_file():
            raise UsageError("--watch reads the input again at every save, so it needs --input to be a file.")
        running.watch(plan, file, input, json, style)
    else:
        result = running.once(plan, file, input, json, style)
        raise typer.Exit(2 if result.score is None else int(result.verdict != "AC"))
