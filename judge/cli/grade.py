"""judge grade"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.completion import problem_names
from judge.cli.options import AllTests, Explain, Json, NoSandbox, Seed, Style


def command(
    source: Annotated[
        Path, typer.Argument(metavar="SOURCE", help="A folder, a zip or a tar of submissions.")
    ],
    problem: Annotated[
        list[str] | None,
        typer.Option(
            "--problem",
            help="An id, a spec file or an ICPC package; may be repeated. By default, names in SOURCE tell.",
            metavar="PROBLEM",
            autocompletion=problem_names,
        ),
    ] = None,
    assignment: Annotated[
        Path | None, typer.Option(metavar="YAML", help="Several problems, with weights.")
    ] = None,
    roster: Annotated[
        Path | None,
        typer.Option(metavar="CSV", help="The class list, Canvas's gradebook or Moodle's worksheet."),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for results and reports.")] = Path(
        "results"
    ),
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="How many to judge at once. By default, one a core.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Judge on this Dask scheduler's workers.")
    ] = None,
    all_tests: AllTests = False,
    explain: Explain = True,
    seed: Seed = 0,
    style: Style = "auto",
    no_sandbox: NoSandbox = False,
    json: Json = False,
) -> None:
    """Grade a folder or an archive of submissions, and write the reports."""
    from judge import api
    from judge.cli.progress import progress_bar

    try:
        with progress_bar("Preparing the tests and the toolchains…") as show:
            batch = api.grade(
                source,
                problem or (),
                out=out,
                assignment=assignment,
                roster=roster,
                jobs=jobs,
                cluster=cluster,
                all_tests=all_tests,
                explain=explain,
                seed=seed,
                style=style,
                sandboxed=not no_sandbox,
                on_progress=lambda done, total: show(
                    "Judging" if done < total else "Writing the reports…", done, total
                ),
                on_wait=lambda: print(
                    "Waiting for another grading into this folder to end…", file=sys.stderr
                ),
            )
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        raise typer.Exit(130) from None
    if json:
        from judge.report.json import batch_chunks

        sys.stdout.buffer.writelines(batch_chunks(batch))
        return
    from rich.console import Console

    from judge.report.terminal.scoreboard import scoreboard_view

    Console().print(scoreboard_view(batch, out / "report.html"), crop=False)
