"""Hints, one at a time, and the model solution. An interview starts with none of either."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.errors import UsageError
from judge.practice.history import History
from judge.practice.records import Help

if TYPE_CHECKING:
    from judge.languages.source import Source
    from judge.problem.interface import Info, Problem


def help_on(problem_id: str, history: History) -> Help:
    return history.help_given(history.setting(problem_id) or None).get(problem_id, Help())


def hints_seen(info: Info, history: History) -> tuple[str, ...]:
    return info.hints[: help_on(info.id, history).hints]


def next_hint(info: Info, history: History) -> tuple[str, ...]:
    """Those seen before, and one more while there is one."""
    hints = info.hints[: len(hints_seen(info, history)) + 1]
    history.note_help(info.id, history.setting(info.id), Help(hints=len(hints)))
    return hints


def reveal_solution(problem: Problem, history: History) -> Source:
    id = problem.info.id
    if problem.model is None:
        raise UsageError(f"{id} has no model solution.")
    history.note_help(id, history.setting(id), Help(solution=True))
    return problem.model
