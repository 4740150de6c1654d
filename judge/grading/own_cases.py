"""Turns inputs that a user typed into tests."""

from collections.abc import Sequence

from msgspec import Struct

from judge.errors import UsageError
from judge.problem.call_form import own_input
from judge.problem.interface import Group, Problem


class OwnTest(Struct, frozen=True):
    name: str
    given: bytes
    expected: bytes
    about: str = ""

    def input(self) -> bytes:
        return self.given

    def answer(self) -> bytes:
        return self.expected


def own_test(problem: Problem, typed: bytes, name: str = "input") -> OwnTest:
    """Validates an input or a function's arguments, and works out the answer. Raises UsageError."""
    input = own_input(problem, typed if typed.endswith(b"\n") else typed + b"\n")
    answer = problem.solve(input)
    if domain := problem.domain:  # it may be typed loosely, but the program was promised the exact form
        input = domain.render(domain.parse(input.decode())).encode()
    return OwnTest(name, input, answer)


def own_group(problem: Problem, inputs: Sequence[bytes]) -> Group:
    """Returns the inputs as a public group without points. Raises UsageError, which names the case."""
    tests = []
    for number, typed in enumerate(inputs, 1):
        try:
            tests.append(own_test(problem, typed, f"Case {number}"))
        except UsageError as error:
            raise UsageError(f"Case {number}: {error.message}", error.hint) from None
    return Group("your cases", 0, tests, public=True)
