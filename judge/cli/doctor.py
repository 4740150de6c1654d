"""judge doctor"""

import typer

from judge.cli.options import NoSandbox


def command(no_sandbox: NoSandbox = False) -> None:
    """Try the sandbox and every language, and say how to fix what fails."""
    from rich.console import Console
    from rich.padding import Padding
    from rich.text import Text

    from judge.languages.checkup import checkup
    from judge.report.text import printable

    console, healthy = Console(highlight=False), True
    marks = {"ok": ("ok     ", "green"), "missing": ("missing", "yellow"), "failed": ("FAILED ", "bold red")}
    for finding in checkup(sandboxed=not no_sandbox):
        healthy &= finding.state != "failed"
        subject = (f"  {finding.subject:<11}", "bold")
        console.print(Text.assemble(marks[finding.state], subject, printable(finding.detail)), soft_wrap=True)
        if finding.remedy:
            console.print(Padding(Text(printable(finding.remedy)), (0, 0, 0, 20)))
    raise typer.Exit(0 if healthy else 2)
