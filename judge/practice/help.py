"""Gives hints, editorials and model solutions, and records each as help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.errors import UsageError
from judge.practice.history import History
from judge.practice.progress import again_since
from judge.practice.records import OUTSIDE, Help, total_help
from judge.practice.secrecy import refuse_if_asked

if TYPE_CHECKING:
    from judge.languages.source import Source
    from judge.practice.starter import Style
    from judge.problem.interface import Info, Problem


def help_on(problem_id: str, history: History) -> Help:
    """Returns the help that is open. An interview starts with none, and so does a problem that came back."""
    events = history.help_events(problem_id)
    if interview := history.interview_id(problem_id):
        return total_help([event for event in events if event.interview == interview])
    since = again_since(problem_id, history) or 0
    return total_help([event for event in events if event.at >= since])


def hints_seen(info: Info, history: History) -> tuple[str, ...]:
    return info.hints[: help_on(info.id, history).hints]


def next_hint(info: Info, history: History) -> tuple[str, ...]:
    """Returns the hints seen before, and one more if there is one."""
    hints = info.hints[: len(hints_seen(info, history)) + 1]
    if hints:
        history.note_help(info.id, history.interview_id(info.id), Help(hints=len(hints)))
    return hints


def reveal_editorial(problem: Problem, history: History) -> str:
    id = problem.info.id
    refuse_if_asked([id], "its editorial")
    if not problem.editorial:
        raise UsageError(f"{id} has no editorial.")
    history.note_help(id, OUTSIDE, Help(editorial=True))
    return problem.editorial


def reveal_solution(problem: Problem, history: History, style: Style) -> Source:
    id = problem.info.id
    refuse_if_asked([id], "its model solution")
    if (model := model_in(problem, style)) is None:
        raise UsageError(f"{id} has no model solution.")
    history.note_help(id, OUTSIDE, Help(solution=True))
    return model


def model_in(problem: Problem, style: Style) -> Source | None:
    """Returns the model solution in this style, or in the only style that it has."""
    return (problem.function_model if style == "function" else None) or problem.model


def style_note(problem: Problem, model: Source, style: Style) -> str:
    """Says how to use a model that is not in the reader's style. Otherwise returns an empty string."""
    from judge.languages.functions.style import possible_styles

    if problem.function is None or possible_styles(model, problem.function.signature)[0] == style:
        return ""
    if style == "function":
        return "This model is a whole program. A function gets the input as arguments and returns the answer."
    if problem.function.signature.methods:
        return "This model is a class. A whole program reads the calls, makes them, and prints the results."
    return "This model is a function. A whole program reads the arguments, calls it, and prints the result."
