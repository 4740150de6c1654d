"""The code that a solution to a problem starts from."""

from typing import Literal

from judge.errors import UsageError
from judge.languages.catalog import Language, languages
from judge.languages.functions.dialect import takes_functions
from judge.languages.functions.stubs import stub
from judge.practice.history import History
from judge.problem.interface import Problem

Style = Literal["function", "program"]


def styles_of(problem: Problem, language: Language | None = None) -> list[Style]:
    """The styles in which the problem can be solved, the usual one first."""
    has_driver = language is None or takes_functions(language.id)
    return ["function", "program"] if problem.function and has_driver else ["program"]


def starter(problem: Problem, language: Language, style: Style) -> str:
    if style not in styles_of(problem):
        raise UsageError(f"{problem.info.id} has no function to write: it takes a whole program.")
    return stub(language.id, problem.function.signature if problem.function and style == "function" else None)


def usual_language(history: History) -> Language:
    """The one used last."""
    return languages().get(history.last_language() or "", languages()["python"])
