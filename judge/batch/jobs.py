"""The unit of work in a batch: one distinct source on one problem, whoever sent it."""

from __future__ import annotations

from collections.abc import Collection, Generator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.pool import parallel_map
from judge.core.cache import code_digest, digest_of
from judge.errors import HostError, JudgeError, UsageError
from judge.grading.calibration import calibrate
from judge.grading.result import Result
from judge.judging import blank_result, judge, judge_error
from judge.languages.source import Source
from judge.languages.toolchain import toolchain
from judge.sandbox.host import hard_limits

if TYPE_CHECKING:
    from judge.grading.cpu_lock import CpuLock
    from judge.problem.interface import Problem
    from judge.sandbox.sandbox import Sandbox


class Options(Struct, frozen=True):
    all_tests: bool = False
    explain: bool = True
    fixes: bool = False
    wait_before_pause_s: float = 0  # see CpuLock.with_wait


class Job(Struct, frozen=True):
    key: str  # of all that the grader chooses: source, tests, checker, limits, options
    problem: str
    source: Source
    explain: bool | None = None  # None leaves it to the options
    samples_only: bool = False  # a trial run
    own_inputs: tuple[bytes, ...] = ()  # of a trial run, after the samples
    input: bytes | None = None  # of a trial run, in place of the samples


class Done(Struct, frozen=True):
    key: str
    conditions: str  # of all that the host adds; see Worker.conditions
    result: Result
    refusal: str = ""  # why an own input is not valid


class Judges(Protocol):
    """The processes of this machine, or a cluster's."""

    def conditions(self, problem: str, language: str) -> set[str]:
        """Returns the environments in which a stored result is still valid."""

    def run(self, jobs: Sequence[Job]) -> Generator[Done]:
        """Judges each job once, and yields the results in any order."""


class Worker(Struct, frozen=True):
    """All that a worker needs."""

    problems: dict[str, Problem]
    sandbox: Sandbox
    options: Options

    def conditions(self, problem: str, language: str) -> str:
        """Returns a digest of all on this host that can decide a verdict. Prepares the toolchain too."""
        calibration = calibrate(self.problems[problem], self.sandbox)
        try:
            tools = toolchain(language, self.sandbox).fingerprint
        except HostError:
            return "no toolchain"
        scale = calibration.time_scale if calibration else 1.0
        return digest_of(judging_digest(), tools, self.sandbox.isolation, scale, hard_limits())

    def do(self, job: Job, cpu_lock: CpuLock) -> Done:
        problem = self.problems[job.problem]
        try:
            conditions = self.conditions(job.problem, job.source.language)
            result = judge(
                problem,
                job.source,
                self.sandbox,
                all_tests=self.options.all_tests,
                samples_only=job.samples_only,
                own_inputs=job.own_inputs,
                input=job.input,
                explain=self.options.explain if job.explain is None else job.explain,
                fixes=self.options.fixes,
                cpu_lock=cpu_lock.with_wait(self.options.wait_before_pause_s),
            )
        except Exception as error:  # one submission must not cost the class its marks
            if isinstance(error, UsageError) and job.samples_only:
                return replace(failed_job(problem, job, error.message), refusal=str(error))
            return failed_job(problem, job, f"The judge failed: {type(error).__name__}: {error}")
        return Done(job.key, conditions, result)


class LocalJudges(Struct, frozen=True):
    worker: Worker
    workers: int

    def warm_up(self, languages: Collection[str]) -> None:
        """Fills the cache on every core, where there are several toolchains or problems to get ready."""
        tasks: list[str | Problem] = [*languages, *self.worker.problems.values()]
        if len(tasks) > 2 and self.workers > 1:
            list(parallel_map(self._prepare, tasks, self.workers, given_up=lambda *_: None))

    def conditions(self, problem: str, language: str) -> set[str]:
        return {self.worker.conditions(problem, language)}

    def run(self, jobs: Sequence[Job]) -> Generator[Done]:
        return parallel_map(self.worker.do, jobs, self.workers, self._given_up)

    def _prepare(self, task: str | Problem, cpu_lock: CpuLock) -> None:
        with suppress(JudgeError):  # it comes again where it can be reported
            if isinstance(task, str):
                toolchain(task, self.worker.sandbox)
            else:
                task.groups()
                calibrate(task, self.worker.sandbox, cpu_lock=cpu_lock)

    def _given_up(self, job: Job, reason: str) -> Done:
        return failed_job(self.worker.problems[job.problem], job, reason)


def job_for(problem: Problem, source: Source, options: Options) -> Job:
    return Job(
        digest_of(problem.info.id, problem.fingerprint, source.digest, options), problem.info.id, source
    )


def failed_job(problem: Problem, job: Job, error: str) -> Done:
    return Done(job.key, "", judge_error(blank_result(problem, job.source, problem.groups()), error))


def judging_digest() -> str:
    """Returns a digest of the code that decides verdicts and explains them."""
    folders = "core", "domains", "explain", "grading", "languages", "problem", "sandbox", "values"
    return code_digest("batch/jobs.py", "judging.py", "verdict.py", *folders)
