"""Options that several commands share."""

from typing import Annotated, Literal

import typer

AllTests = Annotated[bool, typer.Option("--all-tests", help="Do not stop a group at its first failure.")]
Explain = Annotated[bool, typer.Option(help="Look for a small counterexample, and name the mistake.")]
Seed = Annotated[int, typer.Option(help="Another number gives a fresh set of tests.")]
NoSandbox = Annotated[
    bool, typer.Option("--no-sandbox", help="Run under time limits alone. Only for code that you trust.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]
Style = Annotated[
    Literal["auto", "function", "program"],
    typer.Option(help="Call a function or run a whole program. With auto, the code and the samples decide."),
]
