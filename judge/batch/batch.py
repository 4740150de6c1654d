"""Judges a class's submissions. Only those without a valid result in the store are run."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from functools import cache, lru_cache
from sys import intern
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.batch.jobs import Job, Judges, Options, job_for
from judge.batch.similarity import copies_in
from judge.grading.result import Batch, Entry, GradedProblem, Result, TestResult
from judge.grading.scoring import total
from judge.judging import judge_error
from judge.languages.encodings import encoding_doubt

if TYPE_CHECKING:
    from judge.batch.store import Store
    from judge.grading.submission import Intake, Submission
    from judge.languages.source import Source
    from judge.problem.interface import Problem

OnProgress = Callable[[int, int], None]  # the sources judged so far, and all that need judging

_GUESSED_CODE_PAGE = (
    "With a guessed code page it gets {verdict} and {score:g} points, and the guess may be the cause. "
    "Grade again with --encoding, or give the score in a ruling."
)


def grade_batch(
    title: str,
    intake: Intake,
    problems: Mapping[str, Problem],
    weights: Mapping[str, float],
    options: Options,
    judges: Judges,
    store: Store,
    on_progress: OnProgress | None = None,
    starter: Sequence[Source] = (),
) -> Batch:
    """Returns the results as the tests give them. `adjust` then applies deadlines and rulings."""
    graded = [
        GradedProblem(problem.info, total(group.points for group in problem.groups()), weights.get(id, 1))
        for id, problem in problems.items()
    ]
    jobs = [job_for(problems[sent.problem], sent.source, options) for sent in intake.submissions]
    distinct = {job.key: job for job in jobs}
    results = _stored(distinct.values(), judges, store)
    reused = len(results)
    results |= _judged(
        [job for key, job in distinct.items() if key not in results], judges, store, on_progress
    )
    entries = [_entry(sent, results[job.key]) for sent, job in zip(intake.submissions, jobs, strict=True)]
    # The members of a team share one file, which must not count as a copy of itself.
    files = {(entry.result.problem, entry.path, entry.source.digest): entry for entry in entries}
    copies = [copies_in(problem, files.values(), starter) for problem in problems.values()]
    return Batch(
        title=title,
        layout=intake.layout,
        problems=graded,
        entries=entries,
        attention=intake.attention,
        skipped=intake.skipped,
        copies=[copy for found in copies for copy in found.pairs],
        model_copies=[copy for found in copies for copy in found.of_model],
        judged=len(results) - reused,
        reused=reused,
    )


def _entry(sent: Submission, result: Result) -> Entry:
    result = replace(result, author=sent.person.author)
    if result.score is not None and result.score < result.max_score and encoding_doubt(sent.source):
        result = judge_error(
            result, _GUESSED_CODE_PAGE.format(verdict=result.verdict.value, score=result.score)
        )
    return Entry(sent.person, result, sent.source, sent.path, sent.late, sent.upload, sent.note)


def _stored(jobs: Iterable[Job], judges: Judges, store: Store) -> dict[str, Result]:
    conditions = cache(judges.conditions)
    found = ((job.key, store.find(job.key, conditions(job.problem, job.source.language))) for job in jobs)
    return {key: _compact(result) for key, result in found if result}


def _judged(
    jobs: Sequence[Job], judges: Judges, store: Store, on_progress: OnProgress | None
) -> dict[str, Result]:
    results: dict[str, Result] = {}
    tell = on_progress or (lambda done, total: None)
    tell(0, len(jobs))
    with closing(judges.run(jobs)) as finished:
        for done in finished:
            store.save(done)
            results[done.key] = _compact(done.result)
            tell(len(results), len(jobs))
    return results


# Each returns one object for all equal values.
_ms, _kib = lru_cache(maxsize=1 << 16)(float), lru_cache(maxsize=1 << 16)(int)


def _compact(result: Result) -> Result:
    """Shares names and numbers between results. In a large batch, copies would take most of the memory."""
    tests = [
        TestResult(
            intern(test.name), intern(test.group), test.verdict, _ms(test.cpu_ms), _kib(test.memory_kib)
        )
        for test in result.tests
    ]
    return replace(result, tests=tests)
