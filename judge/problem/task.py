"""How a built solution is run on one test: as a whole program, or as calls of a function or a class."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, Protocol

from judge.languages.functions.driver import build_solution
from judge.languages.functions.wire import decode_results, encode_calls
from judge.verdict import Check, Verdict

if TYPE_CHECKING:
    from judge.languages.program import Program
    from judge.languages.source import Source
    from judge.problem.interface import Function
    from judge.sandbox.facts import Facts
    from judge.sandbox.sandbox import Sandbox
    from judge.values.signature import Call


class Task(Protocol):
    @property
    def style(self) -> Literal["program", "function"]: ...

    def stdin(self, input: bytes) -> bytes:
        """What the process reads for this test."""

    def printed(self, facts: Facts) -> bytes:
        """What the solution's own code printed."""

    def outcome(self, input: bytes, facts: Facts, answer: bytes | None = None) -> tuple[bytes, Check | None]:
        """The output of a run that ended well, as a whole program would print it, and its check.

        The check is None where the problem's checker must judge the output.
        """


class ProgramTask:
    """The solution reads the input and prints the output."""

    style: Literal["program"] = "program"

    def stdin(self, input: bytes) -> bytes:
        return input

    def printed(self, facts: Facts) -> bytes:
        return facts.stdout

    def outcome(self, input: bytes, facts: Facts, answer: bytes | None = None) -> tuple[bytes, Check | None]:
        return facts.stdout, None


class CallTask:
    """A driver makes the calls that the input stands for, and sends back their results."""

    style: Literal["function"] = "function"

    def __init__(self, function: Function) -> None:
        self.function = function
        self._latest: tuple[bytes, list[Call]] | None = None  # a run needs its calls twice

    def stdin(self, input: bytes) -> bytes:
        return encode_calls(self.function.signature, self._calls(input))

    def printed(self, facts: Facts) -> bytes:
        return facts.stderr  # the driver sends it there, to keep it apart from the results

    def outcome(self, input: bytes, facts: Facts, answer: bytes | None = None) -> tuple[bytes, Check | None]:
        calls = self._calls(input)
        try:
            results: list[Any] = decode_results(self.function.signature, calls, facts.stdout)
        except ValueError as error:
            return b"", Check(Verdict.WA, str(error))
        output = self.function.output(input, calls, results)
        if answer is None or output == answer:
            return output, None
        return output, self.function.check(calls, answer, results)

    def _calls(self, input: bytes) -> list[Call]:
        latest = self._latest
        if latest is None or latest[0] != input:
            latest = self._latest = input, self.function.calls(input)
        return latest[1]


def build_task(source: Source, function: Function | None, sandbox: Sandbox) -> tuple[Program, Task]:
    """Builds a function or a whole program, whichever the source is. Raises CompileError or HostError."""
    program, is_driven = build_solution(source, function.signature if function else None, sandbox)
    return program, CallTask(function) if function and is_driven else ProgramTask()
