"""The user's progress with each problem and each topic, and which problem comes next."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from judge.practice.history import History
from judge.practice.records import Attempt, HelpEvent, total_help
from judge.practice.schedule import Repeat, schedule_of
from judge.problem.catalog import list_problems
from judge.problem.interface import Info
from judge.verdict import Verdict

NO_TOPIC = "Other problems"
INTERVIEW_TOPIC = "Mock interview"  # shown in place of the real topic, which is a hint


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
    editorial_seen: bool = False
    topic: str = ""
    repeat: Repeat | None = None
    due: bool = False  # the time of its repeat has come
    in_interview: bool = False  # the running interview asks it; then `status` is about that interview


class Topic(Struct, frozen=True):
    name: str
    problems: list[Progress]

    @property
    def solved(self) -> int:
        return sum(problem.status == "solved" for problem in self.problems)


def progress_on(problems: Iterable[Info], history: History) -> list[Progress]:
    """Keeps the problems' order, but a running interview's come first, without their tags and topics."""
    now = time.time()
    attempts, help = defaultdict(list), defaultdict(list)
    by_id = {info.id: info for info in problems}
    only = next(iter(by_id)) if len(by_id) == 1 else None
    for attempt in filter(counts, history.attempts(only)):
        attempts[attempt.problem].append(attempt)
    for event in history.help_events(only):
        help[event.problem].append(event)
    asked = []
    if interview := history.running_interview(now):
        for info in (by_id.pop(it.id) for it in interview.questions if it.id in by_id):
            own_attempts = [it for it in attempts[info.id] if it.interview == interview.id]
            own_help = [it for it in help[info.id] if it.interview == interview.id]
            progress = _progress(info, own_attempts, own_help, now)
            asked.append(replace(progress, tags=(), topic="", repeat=None, due=False, in_interview=True))
    return asked + [_progress(info, attempts[id], help[id], now) for id, info in by_id.items()]


def all_progress(history: History) -> list[Progress]:
    """Returns the progress with every problem. A faulty spec is left out: `judge list` reports it."""
    return progress_on(list_problems(lambda fault: None), history)


def by_topic(progress: Iterable[Progress]) -> list[Topic]:
    """Groups the problems. A topic stands where its first problem does."""
    topics = defaultdict(list)
    for problem in progress:
        topics[INTERVIEW_TOPIC if problem.in_interview else problem.topic or NO_TOPIC].append(problem)
    return [Topic(name, problems) for name, problems in topics.items()]


def matching(progress: Iterable[Progress], words: Sequence[str]) -> list[Progress]:
    """Keeps the problems where every word begins a word of the id, title, level, topic, tags or status."""

    def facts(it: Progress) -> list[str]:
        return [it.id, it.title, it.difficulty or "", it.topic, *it.tags, *status_words(it)]

    return [problem for problem in progress if all(_begins_a_word(word, facts(problem)) for word in words)]


def named_topics_first(progress: Iterable[Progress], words: Sequence[str]) -> list[Progress]:
    """Puts the topics that the words name before problems that only have such a tag or title."""
    return sorted(progress, key=lambda it: -sum(_begins_a_word(word, [it.topic]) for word in words))


def _begins_a_word(word: str, texts: Sequence[str]) -> bool:
    return f" {word}".casefold().replace("-", " ") in f" {' '.join(texts)}".casefold().replace("-", " ")


def status_words(problem: Progress) -> list[str]:
    """Returns the words by which a search finds problems in this state."""
    words: list[str] = [problem.status]
    if problem.status != "solved":
        words.append("unsolved")
    if problem.due:
        words.append("due")
    return words


def next_up(progress: Sequence[Progress]) -> Progress | None:
    """Picks an interview's question, or else a problem that is due, a new one, or an unsolved one."""
    unsolved = [problem for problem in progress if problem.status != "solved"]
    candidates = [
        *(problem for problem in unsolved if problem.in_interview),
        *(problem for problem in coming_back(progress) if problem.due),
        *(problem for problem in unsolved if problem.status == "new"),
        *unsolved,
    ]
    return next(iter(candidates), None)


def coming_back(progress: Iterable[Progress]) -> list[Progress]:
    """Returns the problems that have a repeat, the earliest first."""
    repeats = [(problem.repeat.at, problem) for problem in progress if problem.repeat]
    return [problem for _, problem in sorted(repeats, key=lambda pair: pair[0])]


def again_since(problem_id: str, history: History) -> float | None:
    """Returns when a solved problem came back, or None if it is not waiting to be solved again."""
    attempts = filter(counts, history.attempts(problem_id))
    return schedule_of(attempts, history.help_events(problem_id), time.time()).again_since


def counts(attempt: Attempt) -> bool:
    """Returns False if the judge itself failed, which is not held against the user."""
    return attempt.score is not None


def _progress(info: Info, attempts: Sequence[Attempt], events: Sequence[HelpEvent], now: float) -> Progress:
    best = max(attempts, key=lambda it: (it.verdict is Verdict.AC, it.score), default=None)
    help, repeat = total_help(events), schedule_of(attempts, events, now).repeat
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
        editorial_seen=help.editorial,
        topic=info.topic,
        repeat=repeat,
        due=repeat is not None and repeat.at <= now,
    )
