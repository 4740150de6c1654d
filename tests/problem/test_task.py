import struct

from judge.problem import task
from judge.problem.task import CallTask
from judge.values.signature import Call, parse_signature


class Scaled:
    """A function whose argument is its input times a factor."""

    signature = parse_signature("f(n: int) -> int")

    def __init__(self, factor):
        self.factor, self.parsed = factor, []

    def calls(self, input):
        self.parsed.append(int(input))
        return [Call("f", [int(input) * self.factor])]


def argument(function, input):
    return struct.unpack("=3i", CallTask(function).stdin(input))[-1]


def test_submissions_share_the_parsed_inputs_that_fit(monkeypatch):
    monkeypatch.setattr(task, "_KEPT_INPUT_BYTES", 250)
    function = Scaled(1)
    for _ in range(2):
        assert [argument(function, input) for input in (b"1", b"2", b"3", b"3", b"4")] == [1, 2, 3, 3, 4]
    assert function.parsed == [1, 2, 3, 4, 3, 4]


def test_another_function_parses_the_same_input_anew():
    assert [argument(Scaled(factor), b"7") for factor in (1, 2)] == [7, 14]
