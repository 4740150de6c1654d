"""judge run"""

from __future__ import annotations

import itertools
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.options import AllTests, Explain, Json, NoSandbox, Seed
from judge.errors import UsageError

if TYPE_CHECKING:
    from judge.grading.result import Result

MOST_INPUT_CHARACTERS = 32 << 20


def command(
    problem: Annotated[str, typer.Argument(help="An id, a spec file or an ICPC package.")],
    file: Annotated[Path, typer.Argument(help="The solution: a source file, or a folder of them.")],
    samples: Annotated[bool, typer.Option("--samples", help="Run the samples alone.")] = False,
    input: Annotated[
        typer.FileText | None,
        typer.Option(
            metavar="FILE",
            encoding="utf-8-sig",
            errors="replace",
            help="Run an input of your own; - reads standard input.",
        ),
    ] = None,
    growth: Annotated[bool, typer.Option("--growth", help="Plot its time against the input's size.")] = False,
    all_tests: AllTests = False,
    explain: Explain = True,
    seed: Seed = 0,
    no_sandbox: NoSandbox = False,
    json: Json = False,
) -> None:
    """Judge one solution, and explain a failure."""
    from judge import api
    from judge.cli.progress import progress_bar

    own_input = input.read(MOST_INPUT_CHARACTERS + 1) if input else None
    if own_input and len(own_input) > MOST_INPUT_CHARACTERS:
        raise UsageError(f"An input of your own may have at most {MOST_INPUT_CHARACTERS >> 20} MiB.")
    count = itertools.count(1)
    with progress_bar("Preparing the tests and building…") as show:
        result = api.run(
            problem,
            file,
            samples=samples,
            input=own_input,
            all_tests=all_tests,
            growth=growth,
            explain=explain,
            seed=seed,
            sandboxed=not no_sandbox,
            on_test=lambda test: show(f"Judging… {next(count)} run", 0, None),
        )
    print_result(result, json, all_tests)
    raise typer.Exit(exit_status(result))


def print_result(result: Result, json: bool, every_test: bool) -> None:
    if json:
        from judge.report.json import result_json

        sys.stdout.buffer.write(result_json(result) + b"\n")
        return
    from rich.console import Console

    from judge.report.terminal.result import result_view

    Console().print(result_view(result, every_test=every_test), crop=False)


def exit_status(result: Result) -> int:
    return 2 if result.score is None else int(result.verdict != "AC")
