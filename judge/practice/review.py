"""How an interview is going, or went, and what to practise after it."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

from judge.practice.history import History
from judge.practice.progress import Progress, all_progress, counts
from judge.practice.records import Attempt, Help, Interview, Question
from judge.verdict import Verdict

MAX_ADVICE = 4


class Answer(Struct, frozen=True):
    question: Question
    attempts: list[Attempt]
    help: Help
    solved_after_s: float | None  # from the interview's start
    took_s: float | None  # from the solving of the one before


class Slip(Struct, frozen=True):
    """A mistake, with every attempt that made it. One with no diagnosis goes by its verdict."""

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
    mistakes: list[Slip]

    @property
    def unsolved(self) -> list[Question]:
        return [answer.question for answer in self.answers if answer.solved_after_s is None]


def review_of(interview: Interview, history: History) -> Review:
    now = time.time()
    attempts = list(filter(counts, history.attempts(interview=interview.id)))
    help = history.help_given(interview.id)
    solved_at = {it.problem: it.at for it in reversed(attempts) if it.verdict is Verdict.AC}
    answers = []
    for question in interview.questions:
        after_s = took_s = None
        if at := solved_at.get(question.id):
            after_s = at - interview.started_at
            took_s = at - max([interview.started_at, *(other for other in solved_at.values() if other < at)])
        own = [attempt for attempt in attempts if attempt.problem == question.id]
        answers.append(Answer(question, own, help.get(question.id, Help()), after_s, took_s))
    used = min(now, interview.ends_at) - interview.started_at
    return Review(interview, interview.seconds_left(now), used, len(solved_at), answers, _slips(attempts))


def advice_after(review: Review, history: History) -> list[Advice]:
    first_reasons: dict[str, Advice] = {}
    for advice in _advice(review.answers, all_progress(history)):
        first_reasons.setdefault(advice.problem, advice)
    return list(first_reasons.values())[:MAX_ADVICE]


def _slips(attempts: Sequence[Attempt]) -> list[Slip]:
    alike = defaultdict(list)
    for attempt in attempts:
        if attempt.verdict is not Verdict.AC:
            alike[attempt.mistake or attempt.diagnosis or attempt.verdict].append(attempt)
    commonest_first = sorted(alike.values(), key=len, reverse=True)
    return [Slip(same[0].diagnosis or f"{same[0].verdict.meaning}.", same) for same in commonest_first]


def _advice(answers: Sequence[Answer], progress: Sequence[Progress]) -> Iterator[Advice]:
    known = {problem.id: problem for problem in progress}
    unsolved = [problem for problem in progress if problem.status != "solved"]
    for answer in answers:
        question = answer.question
        if answer.solved_after_s is None:
            reason = "Finish it without the clock." if answer.attempts else "You did not submit this one."
            yield Advice(question.id, question.title, reason)
        elif answer.help.solution:
            yield Advice(question.id, question.title, "Solve it again without the model solution.")
    for answer in answers:
        struggled = answer.help.hints or any(it.verdict is not Verdict.AC for it in answer.attempts)
        if struggled and (asked := known.get(answer.question.id)):
            others = [it for it in unsolved if it is not asked and set(it.tags) & set(asked.tags)]
            if nearest := max(others, key=lambda it: len(set(it.tags) & set(asked.tags)), default=None):
                shared = " and ".join(tag for tag in nearest.tags if tag in asked.tags)
                yield Advice(nearest.id, nearest.title, f"More of {shared}, as in {asked.title}.")
    for problem in unsolved[:1]:
        yield Advice(problem.id, problem.title, "It is next in the learning order.")
