"""What the shell offers when Tab is pressed. Where nothing is offered, it completes file names."""

from typing import Annotated

import typer


def problem_names(incomplete: str) -> list[str]:
    from judge.problem.locate import BUNDLED_PROBLEMS, OWN_PROBLEMS, specs_in

    return sorted(id for id in specs_in([OWN_PROBLEMS, BUNDLED_PROBLEMS]) if id.startswith(incomplete))


def language_names(incomplete: str) -> list[str]:
    from judge.languages.catalog import languages

    return [id for id in languages() if id.startswith(incomplete)]


ProblemName = Annotated[
    str, typer.Argument(help="An id, a spec file or an ICPC package.", autocompletion=problem_names)
]
