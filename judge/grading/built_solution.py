"""A submission that is built and ready to be tried on any input."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from judge.grading.cpu_lock import CpuLock
from judge.grading.scoring import is_flood, verdict_of, with_thread_failure
from judge.languages.catalog import languages
from judge.problem.interface import FrozenLimits
from judge.problem.task import Task, build_task
from judge.sandbox.facts import Facts, Limits
from judge.verdict import Check, Verdict

if TYPE_CHECKING:
    from judge.languages.runner import Program, Runner
    from judge.languages.source import Source
    from judge.problem.interface import Problem, ProblemLimits, Test
    from judge.sandbox.sandbox import Sandbox


class TestRun(Struct, frozen=True):
    facts: Facts
    output: bytes  # as a whole program would print it
    check: Check  # the checker's, or the bare verdict of a run that did not end well

    @property
    def verdict(self) -> Verdict:
        return self.check.verdict


class BuiltSolution(Struct, frozen=True):
    problem: Problem
    source: Source  # as submitted, without a driver
    sandbox: Sandbox
    program: Program
    runner: Runner
    limits: Limits  # those in force
    task: Task
    cpu_lock: CpuLock

    def attempt(self, input: bytes, answer: bytes, cpu_ms: float | None = None) -> TestRun:
        """One run and its verdict. `cpu_ms` takes the place of the time limit."""
        limits = self.limits if cpu_ms is None else with_time(self.limits, cpu_ms)
        return self.assess(input, answer, self.run(input, limits), limits)

    def run(self, input: bytes, limits: Limits) -> Facts:
        stdin = self.task.stdin(input)
        self.cpu_lock.give_way()
        return self.runner.run(stdin, limits)

    def assess(
        self, input: bytes, answer: bytes, facts: Facts, limits: Limits, test: Test | None = None
    ) -> TestRun:
        is_program = self.task.style == "program"  # what a function prints is no part of its answer
        printed = self.task.printed(facts)
        if verdict := verdict_of(facts, limits, is_flood(printed, answer if is_program else b"")):
            return TestRun(facts, printed if is_program else b"", Check(verdict))
        output, check = self.task.outcome(input, facts, answer)
        check = check or self.problem.check(input, answer, output, test)
        return TestRun(facts, output, with_thread_failure(check, facts))

    def denials(self, input: bytes) -> list[str]:
        """Returns the denied actions that make the program fail on this input. It costs another run."""
        return self.runner.denials(self.task.stdin(input), self.limits)


@contextmanager
def built_solution(
    problem: Problem,
    source: Source,
    sandbox: Sandbox,
    *,
    time_scale: float = 1,
    cpu_lock: CpuLock | None = None,
) -> Iterator[BuiltSolution]:
    """Builds a function or a whole program, whichever `source` is. Raises CompileError or HostError."""
    program, task = build_task(source, problem.function, sandbox)
    limits = limits_for(problem.info.limits, source.language, time_scale)
    with program.start() as runner:
        yield BuiltSolution(problem, source, sandbox, program, runner, limits, task, cpu_lock or CpuLock())


def limits_for(stated: ProblemLimits, language: str, time_scale: float = 1) -> Limits:
    factor = languages()[language].time_factor if stated.language_factors else 1
    cpu_ms = stated.time_ms * factor * time_scale
    if isinstance(stated, FrozenLimits):
        cpu_ms = stated.cpu_ms.get(language, cpu_ms)
    return with_time(Limits(0, 0, stated.memory_mib << 10, stated.output_mib << 20), cpu_ms)


def with_time(limits: Limits, cpu_ms: float) -> Limits:
    """The wall clock is there to end a program that waits, and stands still while it queues for a core."""
    return replace(limits, cpu_ms=cpu_ms, wall_ms=2 * cpu_ms + 1000)
