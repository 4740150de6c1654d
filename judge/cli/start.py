"""judge start"""

import shlex
import sys
import time
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.completion import ProblemName, language_names
from judge.errors import UsageError


def command(
    problem: ProblemName,
    file: Annotated[
        Path | None, typer.Argument(help="The file to write. By default it is named after the problem.")
    ] = None,
    lang: Annotated[
        str | None,
        typer.Option(
            "--lang",
            "-l",
            metavar="LANGUAGE",
            autocompletion=language_names,
            help="By default the file's, or else the one that you used last, or else Python.",
        ),
    ] = None,
    program: Annotated[
        bool,
        typer.Option("--program/--function", help="A whole program that reads its input, or a function."),
    ] = False,
) -> None:
    """Write a file to start a solution from. It never overwrites one."""
    from rich.console import Console

    from judge.languages.catalog import find_language, language_of
    from judge.practice.history import open_history
    from judge.practice.prepare import prepare_in_background
    from judge.practice.progress import again_since
    from judge.practice.starter import starter, styles_of, usual_language
    from judge.problem.catalog import load_problem
    from judge.report.terminal.parts import one_line
    from judge.report.terminal.practice import commands_view

    loaded = load_problem(problem)
    with open_history(create=False) as history:
        language = find_language(lang) if lang else language_of(file or "") or usual_language(history)
        interview = history.interview_on(loaded.info.id, time.time())
        is_repeat = again_since(loaded.info.id, history) is not None
    if file is None or file.is_dir():
        file = (file or Path()) / (loaded.info.id + language.extensions[0])
        if is_repeat or interview:  # an existing file holds the old solution
            file = _unused_name(file)
    if language_of(file) != language:
        hint = "The second argument is a file. To name a language, write: --lang swift"
        raise UsageError(f"The name of a {language.name} file must end in {language.extensions[0]}.", hint)
    style = "program" if program else styles_of(loaded, language)[0]
    code, run = starter(loaded, language, style), shlex.join(["judge", "run", problem, str(file)])
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with file.open("x", encoding="utf-8") as stream:
            stream.write(code)
    except FileExistsError:
        hint = f"Judge it: {run}\nOr start another: judge start {shlex.quote(problem)} again{file.suffix}"
        raise UsageError(f"{file} exists already, and is left as it is.", hint) from None
    if sys.stdout.isatty():  # a script leaves no process behind
        prepare_in_background([problem], interview.seed if interview else 0, language.id)
    is_class = style == "function" and loaded.function and loaded.function.signature.methods
    wrote = one_line(f"Wrote {file}: a {language.name} {'class' if is_class else style}. Edit it, then:")
    commands = {f"{run} --watch": "at every save", run: "once"}
    Console().print(wrote, commands_view(commands), crop=False)


def _unused_name(file: Path) -> Path:
    numbered = (file.with_stem(f"{file.stem}-{number}") for number in count(2))
    return next(path for path in numbered if not path.exists()) if file.exists() else file
