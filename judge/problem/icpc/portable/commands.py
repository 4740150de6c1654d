"""What an exported program does with its domain or checker. Each command returns the exit status."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from judge.verdict import Check, Verdict

if TYPE_CHECKING:
    from judge.domains.interface import Domain

ACCEPTED, REJECTED, FAILED = 42, 43, 1


def validate_input(domain: "Domain[Any]") -> int:
    text = sys.stdin.buffer.read().decode()
    try:
        plain = domain.render(domain.parse(text))
    except ValueError as fault:
        sys.stderr.write(f"{fault}\n")
        return REJECTED
    if plain != text:
        sys.stderr.write("The input is valid, but its spacing, numbers or order of lines are unusual.\n")
        return REJECTED
    return ACCEPTED


def solve(domain: "Domain[Any]") -> int:
    assert domain.solver
    sys.stdout.buffer.write(domain.solver.solve(domain.parse(sys.stdin.read())).encode())
    return 0


def call_function(argument: tuple[Any, bytes]) -> int:
    from judge.problem.icpc.portable.function_program import output_of

    reader, code = argument
    text = output_of(reader.signature, reader.calls(sys.stdin.buffer.read()), code)
    sys.stdout.buffer.write(text.encode())
    return 0


def check_output(domain: "Domain[Any]") -> int:
    assert domain.solver
    return _report(domain.solver.check)


def compare_output(comparison: Any) -> int:
    return _report(lambda input, answer, output: comparison.compare(answer, output))


def _report(decide: Callable[[bytes, bytes, bytes], Check]) -> int:
    """Follows the format: the arguments are the input, the answer and a folder for feedback."""
    input, answer, feedback = map(Path, sys.argv[1:4])
    check = decide(input.read_bytes(), answer.read_bytes(), sys.stdin.buffer.read())
    (feedback / "judgemessage.txt").write_text(check.message, encoding="utf-8", errors="replace")
    return {Verdict.AC: ACCEPTED, Verdict.WA: REJECTED}.get(check.verdict, FAILED)
