"""Starts a mock interview: unsolved problems from different topics, on tests that nobody has seen."""

import random
import time
from collections.abc import Sequence
from itertools import cycle, islice

from judge.errors import UsageError
from judge.practice.history import History
from judge.practice.progress import Progress, all_progress
from judge.practice.records import Interview, Question

USUAL_MINUTES = 45
MAX_MINUTES = 480
MAX_QUESTIONS = 6
MINUTES_PER_QUESTION = 15
DIFFICULTIES = ("easy", "medium", "hard")


def begin(history: History, minutes: int, count: int | None = None) -> Interview:
    """Starts the clock. The tests are built later: an attempt is timed when it is sent, not when judged."""
    if not 1 <= minutes <= MAX_MINUTES:
        raise UsageError(f"An interview lasts from 1 to {MAX_MINUTES} minutes, not {minutes}.")
    if count is not None and not 1 <= count <= MAX_QUESTIONS:
        raise UsageError(f"An interview has from 1 to {MAX_QUESTIONS} problems, not {count}.")
    if history.running_interview(time.time()):
        raise UsageError("An interview is already running.", "End it first: judge interview --end")
    seed = random.randrange(1, 1 << 31)
    count = count or min(max(minutes // MINUTES_PER_QUESTION, 1), MAX_QUESTIONS)
    questions = choose(all_progress(history), count, random.Random(seed))
    history.add_interview(time.time(), minutes, seed, questions)
    return history.interviews()[0]


def choose(progress: Sequence[Progress], count: int, chance: random.Random) -> list[Question]:
    """Picks problems from different topics, of rising difficulty. Solved ones only if no others are left."""
    rated = [problem for problem in progress if problem.difficulty]
    unsolved = [problem for problem in rated if problem.status != "solved"] or rated
    if not unsolved:
        raise UsageError("No problem states a difficulty, so there is nothing to ask.")
    pool = chance.sample(unsolved, len(unsolved))
    levels = [level for level in DIFFICULTIES if any(problem.difficulty == level for problem in pool)]
    wanted = list(islice(cycle(levels), min(count, len(pool))))
    wanted.sort(key=lambda level: sum(problem.difficulty == level for problem in pool))  # the rarest first
    chosen: list[Progress] = []
    for level in wanted:
        chosen.append(_best_fit(pool, level, {problem.topic for problem in chosen if problem.topic}))
        pool.remove(chosen[-1])
    chosen.sort(key=lambda problem: DIFFICULTIES.index(problem.difficulty))
    return [Question(problem.id, problem.title, str(problem.difficulty)) for problem in chosen]


def find_interview(history: History, id: int) -> Interview:
    for interview in history.interviews():
        if interview.id == id:
            return interview
    raise UsageError(f"There is no interview {id}.")


def _best_fit(pool: Sequence[Progress], level: str, used_topics: set[str]) -> Progress:
    """Prefers a new topic, then the wanted level, then a problem whose answer the user has not read."""
    return min(
        pool,
        key=lambda it: (
            it.topic in used_topics,
            it.difficulty != level,
            it.solution_seen or it.editorial_seen,
        ),
    )
