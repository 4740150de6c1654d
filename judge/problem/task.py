"""How a built solution is run on one test: as a whole program, or as calls of a function or a class."""

from __future__ import annotations

from collections import deque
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

_KEPT_INPUT_BYTES = 4 << 20  # parsed, they take ten times as much, or more
_ENTRY_BYTES = 100


class Task(Protocol):
    @property
    def style(self) -> Literal["program", "function"]: ...

    def stdin(self, input: bytes) -> bytes:
        """Returns what the process reads for this test."""

    def printed(self, facts: Facts) -> bytes:
        """Returns what the solution's own code printed."""

    def outcome(self, input: bytes, facts: Facts, answer: bytes | None = None) -> tuple[bytes, Check | None]:
        """Returns the output of a successful run, as a whole program would print it, and its check.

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


class _ParsedInputs:
    """The calls of one function's inputs, and their encoding.

    Parsing a large test can take longer than running it. Every submission meets the same tests in the same
    order, so the first inputs are kept, and none is evicted.
    """

    def __init__(self, function: Function) -> None:
        self.function = function
        self._kept: dict[bytes, tuple[list[Call], bytes]] = {}
        self._latest: dict[bytes, tuple[list[Call], bytes]] = {}  # a run needs its calls twice
        self._room_bytes = _KEPT_INPUT_BYTES

    def __getitem__(self, input: bytes) -> tuple[list[Call], bytes]:
        if found := self._kept.get(input) or self._latest.get(input):
            return found
        calls = self.function.calls(input)
        parsed = calls, encode_calls(self.function.signature, calls)
        if (size := len(input) + _ENTRY_BYTES) <= self._room_bytes:
            self._room_bytes -= size
            self._kept[input] = parsed
        else:
            self._latest = {input: parsed}
        return parsed


_latest_inputs: deque[_ParsedInputs] = deque(maxlen=1)


def _parsed_inputs(function: Function) -> _ParsedInputs:
    """Returns the cache of this function's inputs. A process keeps only the latest function's."""
    inputs = next((each for each in tuple(_latest_inputs) if each.function == function), None)
    _latest_inputs.append(inputs := inputs or _ParsedInputs(function))
    return inputs


class CallTask:
    """A driver makes the calls that the input stands for, and sends back their results."""

    style: Literal["function"] = "function"

    def __init__(self, function: Function) -> None:
        self.function = function
        self._inputs = _parsed_inputs(function)

    def stdin(self, input: bytes) -> bytes:
        return self._inputs[input][1]

    def printed(self, facts: Facts) -> bytes:
        return facts.stderr  # the driver sends it there, to keep it apart from the results

    def outcome(self, input: bytes, facts: Facts, answer: bytes | None = None) -> tuple[bytes, Check | None]:
        calls = self._inputs[input][0]
        try:
            results: list[Any] = decode_results(self.function.signature, calls, facts.stdout)
        except ValueError as error:
            return b"", Check(Verdict.WA, str(error))
        output = self.function.output(input, calls, results)
        if answer is None or output == answer:
            return output, None
        return output, self.function.check(calls, answer, results)


def build_task(source: Source, function: Function | None, sandbox: Sandbox) -> tuple[Program, Task]:
    """Builds a function or a whole program, whichever the source is. Raises CompileError or HostError."""
    program, is_driven = build_solution(source, function.signature if function else None, sandbox)
    return program, CallTask(function) if function and is_driven else ProgramTask()
