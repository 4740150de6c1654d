"""Sums up an interview, and advises what to practise after it."""

import math
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

from judge.practice.history import History
from judge.practice.progress import Progress, all_progress, counts
from judge.practice.records import Attempt, Help, Interview, Question, total_help
from judge.practice.secrecy import without_diagnosis
from judge.verdict import Verdict

MAX_ADVICE = 4


class Answer(Struct, frozen=True):
    question: Question
    attempts: list[Attempt]
    help: Help  # only what was opened before it was solved
    solved_after_s: float | None  # from the interview's start
    took_s: float | None  # since the previous problem was solved


class Mistake(Struct, frozen=True):
    """A mistake, with every attempt that made it. Without a diagnosis, the verdict names it."""

    title: str
    attempts: list[Attempt]


class Advice(Struct, frozen=True):
    problem: str
    title: str
    reason: str


class Review(Struct, frozen=True):
    interview: Interview
    seconds_left: float
    seconds_used: float
    solved: int
    answers: list[Answer]
    mistakes: list[Mistake]

    @property
    def unsolved(self) -> list[Question]:
        return [answer.question for answer in self.answers if answer.solved_after_s is None]


def review_of(interview: Interview, history: History) -> Review:
    """Returns the interview so far. While it runs, its attempts have no diagnoses."""
    now = time.time()
    attempts = list(filter(counts, history.attempts(interview=interview.id)))
    if interview.seconds_left(now):
        attempts = list(map(without_diagnosis, attempts))
    solved_at = {it.problem: it.at for it in reversed(attempts) if it.verdict is Verdict.AC}
    answers = []
    for question in interview.questions:
        after_s = took_s = None
        if at := solved_at.get(question.id):
            after_s = at - interview.started_at
            took_s = at - max([interview.started_at, *(other for other in solved_at.values() if other < at)])
        own = [attempt for attempt in attempts if attempt.problem == question.id]
        events = (it for it in history.help_events(question.id) if it.interview == interview.id)
        help = total_help([it for it in events if it.at < solved_at.get(question.id, math.inf)])
        answers.append(Answer(question, own, help, after_s, took_s))
    used = min(now, interview.ends_at) - interview.started_at
    return Review(interview, interview.seconds_left(now), used, len(solved_at), answers, _mistakes(attempts))


def advice_after(review: Review, history: History) -> list[Advice]:
    first_reasons: dict[str, Advice] = {}
    for advice in _advice(review.answers, all_progress(history)):
        first_reasons.setdefault(advice.problem, advice)
    return list(first_reasons.values())[:MAX_ADVICE]


def _mistakes(attempts: Sequence[Attempt]) -> list[Mistake]:
    alike = defaultdict(list)
    for attempt in attempts:
        if attempt.verdict is not Verdict.AC:
            alike[attempt.mistake or attempt.diagnosis or attempt.verdict].append(attempt)
    commonest_first = sorted(alike.values(), key=len, reverse=True)
    return [Mistake(same[0].diagnosis or f"{same[0].verdict.meaning}.", same) for same in commonest_first]


def _advice(answers: Sequence[Answer], progress: Sequence[Progress]) -> Iterator[Advice]:
    known = {problem.id: problem for problem in progress}
    unsolved = [problem for problem in progress if problem.status != "solved"]
    for answer in answers:
        question = answer.question
        if answer.solved_after_s is None:
            reason = "Finish it without the clock." if answer.attempts else "You did not submit this one."
            yield Advice(question.id, question.title, reason)
        elif answer.help != Help():
            yield Advice(question.id, question.title, "Solve it again without help.")
    for answer in answers:
        struggled = answer.help.hints or any(it.verdict is not Verdict.AC for it in answer.attempts)
        if struggled and (asked := known.get(answer.question.id)):
            others = [it for it in unsolved if it is not asked and set(it.tags) & set(asked.tags)]
            if nearest := max(others, key=lambda it: len(set(it.tags) & set(asked.tags)), default=None):
                shared = " and ".join(tag for tag in nearest.tags if tag in asked.tags)
                yield Advice(nearest.id, nearest.title, f"It also uses {shared}, as {asked.title} does.")
    for problem in unsolved[:1]:
        yield Advice(problem.id, problem.title, "It is next in the learning order.")
