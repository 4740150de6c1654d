"""judge verify"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli.completion import problem_names
from judge.cli.options import Json, NoSandbox, Seed

if TYPE_CHECKING:
    from judge.verify.findings import Finding, Verification

_COLOURS = {"ok": "green", "note": "cyan", "warning": "yellow", "error": "red"}


def command(
    problems: Annotated[
        list[str] | None,
        typer.Argument(
            help="Ids, spec files or ICPC packages. By default, every bundled problem.",
            autocompletion=problem_names,
        ),
    ] = None,
    mutants: Annotated[
        bool, typer.Option("--mutants", help="Also run changed copies of the model solution.")
    ] = False,
    seed: Seed = 0,
    no_sandbox: NoSandbox = False,
    json: Json = False,
) -> None:
    """Check problems for faults, and say how to fix them."""
    import msgspec

    from judge.cli.progress import progress_bar
    from judge.practice.secrecy import asked_now, refuse_if_asked
    from judge.verify.verify import verify

    refuse_if_asked(problems or asked_now(), "its verification")
    with progress_bar("Reading…") as show:
        verified = verify(
            problems or (), mutants=mutants, seed=seed, sandboxed=not no_sandbox, on_progress=show
        )
    unsound = [each.problem for each in verified if not each.sound]
    if json:
        sys.stdout.buffer.write(msgspec.json.encode({"problems": verified}) + b"\n")
    else:
        typer.echo("\n\n".join("\n".join(_lines(each)) for each in verified))
        if len(verified) > 1:
            typer.echo(f"\n{len(verified) - len(unsound)} of {len(verified)} problems are sound.")
    raise typer.Exit(bool(unsound))


def _lines(verified: Verification) -> Iterator[str]:
    from judge.report.text import printable

    state = typer.style("sound", "green") if verified.sound else typer.style("not sound", "red")
    yield f"{typer.style(printable(verified.problem), bold=True)}: {state}"
    for outcome in verified.checks:
        severities = {finding.severity for finding in outcome.findings}
        worst = next((severity for severity in ("error", "warning") if severity in severities), "ok")
        tried = ", ".join(f"{what}: {count:,}" for what, count in outcome.tried.items())
        mark = typer.style(worst.ljust(8), _COLOURS[worst])
        yield f"  {mark}{outcome.check:13}{typer.style(tried, dim=True)}"
        for finding in outcome.findings:
            label = typer.style(f"{finding.severity}:", _COLOURS[finding.severity])
            yield f"    {label} {indent(printable(_described(finding)), '      ').lstrip()}"
    for check, reason in verified.skipped.items():
        yield typer.style(f"  skipped {check:13}{reason}", dim=True)


def _described(finding: Finding) -> str:
    where = finding.where.removeprefix(os.getcwd() + os.sep)
    lines = [f"{where}: {finding.what}" if where else finding.what, finding.mend, indent(finding.input, "  ")]
    return "\n".join(line.rstrip() for line in lines if line)
