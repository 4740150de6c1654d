"""A submission that is built and ready to be tried on any input."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from judge.grading.cpu_lock import CpuLock
from judge.grading.scoring import is_flood, verdict_of
from judge.languages.catalog import languages
from judge.languages.functions.driver import build_solution, decode_result, encode_arguments
from judge.sandbox.facts import Facts, Limits
from judge.verdict import Check, Verdict

if TYPE_CHECKING:
    from judge.languages.runner import Program, Runner
    from judge.languages.source import Source
    from judge.problem.interface import Function, Problem, ProblemLimits, Test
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
    function: Function | None  # None for a whole program
    cpu_lock: CpuLock

    def attempt(self, input: bytes, answer: bytes, cpu_ms: float | None = None) -> TestRun:
        """One run and its verdict. `cpu_ms` takes the place of the time limit."""
        limits = self.limits if cpu_ms is None else with_time(self.limits, cpu_ms)
        return self.assess(input, answer, self.run(input, limits), limits)

    def run(self, input: bytes, limits: Limits) -> Facts:
        stdin = self._stdin(input)
        self.cpu_lock.give_way()
        return self.runner.run(stdin, limits)

    def assess(
        self, input: bytes, answer: bytes, facts: Facts, limits: Limits, test: Test | None = None
    ) -> TestRun:
        output = facts.stdout
        # What a function prints goes to standard error, and is no part of its answer.
        flooded = is_flood(facts.stderr, b"") if self.function else is_flood(output, answer)
        if verdict := verdict_of(facts, limits, flooded):
            return TestRun(facts, b"" if self.function else output, Check(verdict))
        if self.function:
            try:
                output = self.function.output(input, decode_result(self.function.signature, output))
            except ValueError as error:
                return TestRun(facts, b"", Check(Verdict.WA, str(error)))
        return TestRun(facts, output, self.problem.check(input, answer, output, test))

    def denials(self, input: bytes) -> list[str]:
        """What the sandbox refuses the program on this input. It costs another run."""
        return self.runner.denials(self._stdin(input), self.limits)

    def _stdin(self, input: bytes) -> bytes:
        if self.function:
            return encode_arguments(self.function.signature, self.function.arguments(input))
        return input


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
    function = problem.function
    program, driven = build_solution(source, function.signature if function else None, sandbox)
    limits = limits_for(problem.info.limits, source.language, time_scale)
    with program.start() as runner:
        called = function if driven else None
        yield BuiltSolution(problem, source, sandbox, program, runner, limits, called, cpu_lock or CpuLock())


def limits_for(stated: ProblemLimits, language: str, time_scale: float = 1) -> Limits:
    factor = languages()[language].time_factor if stated.language_factors else 1
    cpu_ms = stated.time_ms * factor * time_scale
    return with_time(Limits(0, 0, stated.memory_mib << 10, stated.output_mib << 20), cpu_ms)


def with_time(limits: Limits, cpu_ms: float) -> Limits:
    """The wall clock is there to end a program that waits, and stands still while it queues for a core."""
    return replace(limits, cpu_ms=cpu_ms, wall_ms=2 * cpu_ms + 1000)
