"""Shows a test as arguments and a returned value, and reads an input that is typed in that form."""

import re
from contextlib import suppress

from judge.errors import UsageError
from judge.problem.interface import Function, Problem
from judge.values.display import parse_calls, show_calls, show_results


def shown_calls(function: Function, input: bytes, answer: bytes) -> tuple[str, str] | None:
    """Returns the arguments and the right result, or None if the answer is not the text of a result."""
    try:
        calls = function.calls(input)
        results = function.expected(input, calls, answer)
    except ValueError:
        return None
    return show_calls(function.signature, calls), show_results(function.signature, results)


def own_input(problem: Problem, typed: bytes) -> bytes:
    """Returns the input that a user means, as a whole program reads it. Raises UsageError."""
    function, text = problem.function, typed.decode("utf-8-sig", errors="replace")
    if function is None:
        return typed
    signature = function.signature
    starts = [rf"{name}\s*=" for name, _ in signature.parameters] + [rf"{signature.name}\s*\("]
    is_named = re.match(rf"\s*(Input:?\s*)?({'|'.join(starts)})", text)
    if not is_named:
        with suppress(ValueError):
            function.calls(typed)
            return typed
    try:
        return function.input_of(parse_calls(signature, text))
    except ValueError as error:
        if is_named or text.lstrip().startswith(("[", '"')):
            raise UsageError(f"These are not valid arguments for {problem.info.id}: {error}.") from None
    return typed
