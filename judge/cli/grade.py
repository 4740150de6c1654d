"""judge grade"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.completion import problem_names
from judge.cli.options import AllTests, Explain, Json, NoSandbox, Style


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
        Path | None, typer.Option(metavar="YAML", help="Several problems, with weights and a deadline.")
    ] = None,
    roster: Annotated[
        Path | None,
        typer.Option(metavar="CSV", help="The class list, Canvas's gradebook or Moodle's worksheet."),
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The assignment's title or id in a Canvas roster.")
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The code page of non-Unicode names and sources, such as cp1252."),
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
    fixes: Annotated[
        bool, typer.Option("--fixes", help="Search for a small edit that fixes each failed submission. Slow.")
    ] = False,
    seed: Annotated[
        int | None,
        typer.Option(help="Chooses the tests. By default, the folder's last seed, or your secret one."),
    ] = None,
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
                column=column,
                encoding=encoding,
                jobs=jobs,
                cluster=cluster,
                all_tests=all_tests,
                explain=explain,
                fixes=fixes,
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
        print("Stopped. The same command resumes from here.", file=sys.stderr)
        raise typer.Exit(130) from None
    if json:
        from judge.report.json import batch_chunks
        from judge.report.text import printable

        for notice in batch.notices:
            print(printable(notice), file=sys.stderr)
        sys.stdout.buffer.writelines(batch_chunks(batch))
        return
    from rich.console import Console

    from judge.report.terminal.scoreboard import scoreboard_view

    Console().print(scoreboard_view(batch, batch.report), crop=False)
