"""Judges the user's own solution and records it. A running interview chooses the tests."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from judge.errors import HostError, UsageError
from judge.grading.cpu_lock import CpuLock
from judge.grading.group_runs import idle_cores
from judge.grading.view import Audience, view
from judge.judging import judge
from judge.practice.history import open_history
from judge.practice.records import OUTSIDE, Interview
from judge.problem.catalog import load_problem, sandbox_for
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Verdict

if TYPE_CHECKING:
    from judge.grading.result import Result, TestResult
    from judge.languages.source import Source
    from judge.problem.interface import Group, Problem

Scope = Literal["all", "samples", "input"]


class Plan(Struct, frozen=True, kw_only=True):
    problem: str
    scope: Scope = "all"
    input: bytes = b""
    cases: tuple[bytes, ...] = ()  # one's own inputs, to run with the samples
    author: str = ""
    all_tests: bool = False
    explain: bool = True
    fixes: bool = True
    show_fix: bool = False  # the edit itself, and not only its line
    growth: bool = False
    stress: bool = False
    seed: int | None = None  # None: the running interview's, or else the usual tests
    sandboxed: bool = True
    remember: bool = True


class Listener:
    """Receives the progress of a run. This base class ignores it."""

    def on_start(self, groups: Sequence[Group]) -> None: ...
    def on_test(self, test: TestResult) -> None: ...
    def on_verdict(self, result: Result) -> None:
        """Called only where an explanation is to follow."""

    def is_superseded(self) -> bool:
        """Returns True to end the judging with `Superseded`. It is called before each run."""
        return False


class Outcome(Struct, frozen=True):
    result: Result
    attempt: int | None = None  # its id in the history
    interview: Interview | None = None  # the one that it was part of
    warning: str = ""  # why the history could not be used


class Superseded(BaseException):
    """Ends a judging that is no longer wanted. It is not an Exception, which explaining would catch."""


def scope_of(samples: bool, own_input: bool, thorough: bool) -> Scope:
    if own_input and (samples or thorough):
        raise UsageError(
            "An input of your own cannot be combined with --samples, --all-tests, --growth or --stress."
        )
    return "input" if own_input else "samples" if samples else "all"


def author_of(file: Path) -> str:
    return os.fsencode(file.resolve().name if file.is_dir() else file.stem).decode(errors="replace")


def open_problem(reference: str, seed: int = 0, sandboxed: bool = True) -> tuple[Problem, Sandbox]:
    sandbox = sandbox_for([reference], sandboxed)
    return load_problem(reference, seed=seed, sandbox=sandbox), sandbox


def try_solution(plan: Plan, source: Source, listener: Listener) -> Outcome:
    """Judges a solution and records it. A history that cannot be used gives a warning, not an error."""
    cores = idle_cores()  # before the judge starts processes of its own
    problem, sandbox = open_problem(plan.problem, plan.seed or 0, plan.sandboxed)
    recorder = _Recorder(plan, source, problem.info.id)
    cpu_lock = _CancellingLock(listener.is_superseded)
    if plan.scope == "input":
        return recorder.record(
            judge(problem, source, sandbox, input=plan.input, author=plan.author, cpu_lock=cpu_lock)
        )
    if recorder.interview:
        problem = load_problem(plan.problem, seed=recorder.interview.seed, sandbox=sandbox)
    listener.on_start([group for group in problem.groups() if group.public or plan.scope == "all"])
    result = judge(
        problem,
        source,
        sandbox,
        author=plan.author,
        all_tests=plan.all_tests,
        samples_only=plan.scope == "samples",
        own_inputs=plan.cases,
        explain=plan.explain,
        fixes=plan.fixes,
        growth=plan.growth,
        stress=plan.stress,
        on_test=listener.on_test,
        on_verdict=lambda result: listener.on_verdict(recorder.record(result).result),
        cpu_lock=cpu_lock,
        cores=cores,
    )
    return recorder.record(result)


class _CancellingLock(CpuLock):
    def __init__(self, is_superseded: Callable[[], bool]) -> None:
        self._is_superseded = is_superseded

    def give_way(self) -> None:
        if self._is_superseded():
            raise Superseded


class _Recorder:
    """Stores an attempt with the time when it was sent, so judging takes none of an interview's time."""

    def __init__(self, plan: Plan, source: Source, problem_id: str) -> None:
        self._plan, self._source, self._at = plan, source, time.time()
        self._id: int | None = None
        self._warning = ""
        self._asked_in: Interview | None = None
        try:
            with open_history(create=False) as history:
                self._asked_in = history.interview_on(problem_id, self._at)
        except (HostError, OSError) as error:
            self._warning = str(error) if plan.remember else ""
        self.interview = self._asked_in if plan.seed is None else None  # the one that the attempt counts in

    def record(self, result: Result) -> Outcome:
        """Stores the whole result, and returns what the user may see of it now."""
        if self._plan.remember and self._plan.scope == "all" and not self._warning:
            try:
                self._store(result)
            except (HostError, OSError) as error:
                self._warning = str(error)
        if self._asked_in and self._asked_in.seconds_left(time.time()):
            result = view(result, Audience.INTERVIEWEE)
        return Outcome(result, self._id, self.interview, self._warning)

    def _store(self, result: Result) -> None:
        interview = self.interview
        with open_history() as history:
            if self._id is not None:
                history.explain_attempt(self._id, result)
                return
            self._id = history.add_attempt(
                self._at, interview.id if interview else OUTSIDE, self._source, result
            )
            if interview:
                solved = {
                    it.problem for it in history.attempts(None, interview.id) if it.verdict is Verdict.AC
                }
                if len(solved) == len(interview.questions):
                    history.stop_interview(interview.id, self._at)
                self.interview = next(it for it in history.interviews() if it.id == interview.id)
