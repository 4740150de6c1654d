"""Starts a mock interview: unsolved problems of rising difficulty, on tests that nobody has seen."""

import random
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import chain, zip_longest

from judge.batch.pool import parallel_map
from judge.errors import UsageError
from judge.grading.calibration import calibrate
from judge.grading.cpu_lock import CpuLock
from judge.practice.history import History
from judge.practice.progress import Progress, all_progress
from judge.practice.records import Interview, Question
from judge.practice.submit import open_problem

USUAL_MINUTES = 45
MAX_MINUTES = 480
MAX_QUESTIONS = 6
MINUTES_A_QUESTION = 15
DIFFICULTIES = ("easy", "medium", "hard")


def begin(
    history: History,
    minutes: int,
    count: int | None = None,
    sandboxed: bool = True,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
    workers: int = 1,
) -> Interview:
    """The clock starts once the tests are ready. Workers are forked, so a caller with threads takes one."""
    if not 1 <= minutes <= MAX_MINUTES:
        raise UsageError(f"An interview lasts from 1 to {MAX_MINUTES} minutes, not {minutes}.")
    if count is not None and not 1 <= count <= MAX_QUESTIONS:
        raise UsageError(f"An interview has from 1 to {MAX_QUESTIONS} problems, not {count}.")
    if history.running_interview(time.time()):
        raise UsageError("An interview is already running.", "End it first: judge interview --end")
    seed = random.randrange(1, 1 << 31)
    count = count or min(max(minutes // MINUTES_A_QUESTION, 1), MAX_QUESTIONS)
    progress = all_progress(history)
    questions = choose(progress, count, random.Random(seed))

    def prepare(question: Question, cpu_lock: CpuLock) -> None:
        problem, sandbox = open_problem(question.id, seed, sandboxed)
        problem.groups()
        calibrate(problem, sandbox, cpu_lock=cpu_lock)

    on_progress(0, len(questions))
    hardest_first = questions[::-1]  # they take the longest
    with closing(parallel_map(prepare, hardest_first, workers, lambda question, reason: None)) as prepared:
        for done, _ in enumerate(prepared, 1):
            on_progress(done, len(questions))
    history.add_interview(time.time(), minutes, seed, questions)
    return history.interviews()[0]


def choose(progress: Sequence[Progress], count: int, chance: random.Random) -> list[Question]:
    """One of each difficulty in turn. Solved ones come back only when nothing else is left."""
    graded = [problem for problem in progress if problem.difficulty]
    pool = [problem for problem in graded if problem.status != "solved"] or graded
    unspoilt_first = sorted(chance.sample(pool, len(pool)), key=lambda problem: problem.solution_seen)
    tiers = [[it for it in unspoilt_first if it.difficulty == difficulty] for difficulty in DIFFICULTIES]
    chosen = [problem for problem in chain(*zip_longest(*tiers)) if problem][:count]
    if not chosen:
        raise UsageError("No problem states a difficulty, so there is nothing to ask.")
    chosen.sort(key=lambda problem: (DIFFICULTIES.index(problem.difficulty), progress.index(problem)))
    return [Question(problem.id, problem.title, str(problem.difficulty)) for problem in chosen]


def find_interview(history: History, id: int) -> Interview:
    for interview in history.interviews():
        if interview.id == id:
            return interview
    raise UsageError(f"There is no interview {id}.")
