"""The code that a solution to a problem starts from."""

from typing import Literal

from judge.errors import UsageError
from judge.languages.catalog import Language, languages
from judge.languages.functions.dialect import takes_functions
from judge.languages.functions.stubs import stub
from judge.languages.source import HOST_LANGUAGE
from judge.practice.history import History
from judge.practice.progress import again_since
from judge.practice.records import Draft
from judge.problem.interface import Problem
from judge.verdict import Verdict

Style = Literal["function", "program"]


def styles_of(problem: Problem, language: Language | None = None) -> list[Style]:
    """Returns the styles in which the problem can be solved, the usual one first."""
    has_driver = language is None or takes_functions(language.id)
    return ["function", "program"] if problem.function and has_driver else ["program"]


def starter(problem: Problem, language: Language, style: Style) -> str:
    if style not in styles_of(problem):
        raise UsageError(f"{problem.info.id} has no function to write: it takes a whole program.")
    return stub(language.id, problem.function.signature if problem.function and style == "function" else None)


def usual_language(history: History) -> Language:
    """Returns the language that was used last, or else Python."""
    return languages().get(history.last_language() or "", languages()[HOST_LANGUAGE])


def usual_style(problem: Problem, history: History) -> Style:
    """Returns the style of the last attempt at this problem, or else of the last draft or the starter."""
    if attempts := history.attempts(problem.info.id):
        return history.details(attempts[-1].id)[2].style
    drafts = history.drafts(problem.info.id, None)
    return "program" if drafts and drafts[0].style == "program" else styles_of(problem)[0]


def drafts_to_open(problem_id: str, history: History) -> list[Draft]:
    """Returns the drafts for the editor. An interview or a repeat does not open with the old solution."""
    if interview := history.interview_id(problem_id):
        return history.drafts(problem_id, interview)
    drafts = history.drafts(problem_id, None)
    if again_since(problem_id, history) is None:
        return drafts
    # Only a draft that is also kept as an attempt is left out, so no code is lost.
    accepted = (history.details(it.id)[1] for it in history.attempts(problem_id) if it.verdict is Verdict.AC)
    kept = {content for source in accepted for content in source.files.values()}
    return [draft for draft in drafts if draft.code.encode() not in kept]
