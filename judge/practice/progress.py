"""How far one has come with each problem."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from judge.practice.history import History
from judge.practice.records import Attempt, Help
from judge.problem.catalog import list_problems
from judge.problem.interface import Info
from judge.verdict import Verdict


class Progress(Struct, frozen=True):
    id: str
    title: str
    difficulty: str | None
    tags: tuple[str, ...]
    status: Literal["new", "tried", "solved"]
    attempts: int
    best_score: float | None
    max_score: float | None
    hints_used: int
    solution_seen: bool


def progress_on(problems: Iterable[Info], history: History) -> list[Progress]:
    attempts = defaultdict(list)
    for attempt in history.attempts():
        attempts[attempt.problem].append(attempt)
    help = history.help_given()
    return [_progress(info, attempts[info.id], help.get(info.id, Help())) for info in problems]


def all_progress(history: History) -> list[Progress]:
    """Leaves out a faulty spec in silence: the list of problems reports it."""
    return progress_on(list_problems(lambda fault: None), history)


def matching(progress: Iterable[Progress], words: Sequence[str]) -> list[Progress]:
    """Every word must begin a word of the id, title, difficulty, tags or status."""

    def matches(problem: Progress) -> bool:
        unsolved = "unsolved" * (problem.status != "solved")
        told = [problem.id, problem.title, problem.difficulty or "", *problem.tags, problem.status, unsolved]
        text = f" {' '.join(told)}".casefold().replace("-", " ")
        return all(f" {word}".casefold().replace("-", " ") in text for word in words)

    return list(filter(matches, progress))


def next_up(progress: Sequence[Progress]) -> Progress | None:
    """One that has been begun, or else the first unsolved one in the learning order."""
    unsolved = (problem for problem in progress if problem.status != "solved")
    return min(unsolved, key=lambda problem: problem.status == "new", default=None)


def counts(attempt: Attempt) -> bool:
    """The judge's own failure is nobody's attempt."""
    return attempt.score is not None


def _progress(info: Info, attempts: Sequence[Attempt], help: Help) -> Progress:
    attempts = list(filter(counts, attempts))
    best = max(attempts, key=lambda it: (it.verdict is Verdict.AC, it.score), default=None)
    return Progress(
        info.id,
        info.title,
        info.difficulty,
        info.tags,
        status="new" if best is None else "solved" if best.verdict is Verdict.AC else "tried",
        attempts=len(attempts),
        best_score=best.score if best else None,
        max_score=best.max_score if best else None,
        hints_used=help.hints,
        solution_seen=help.solution,
    )
