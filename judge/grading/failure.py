"""What is kept of a run that failed."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from judge.domains.interface import Domain
from judge.grading.built_solution import BuiltSolution, TestRun
from judge.grading.explanation import CallForm, Counterexample
from judge.grading.result import Failure
from judge.languages.functions.wire import decode_results
from judge.pictures.picture import Picture
from judge.problem.call_form import shown_calls
from judge.problem.interface import Test
from judge.sandbox.denials import names_a_data_file
from judge.sandbox.facts import Facts, Limits, describe_exit
from judge.values.display import show_results
from judge.verdict import Verdict

EXCERPT_BYTES = 2000  # of a test: a batch keeps one for every submission that fails
CASE_BYTES = 10_000
OWN_INPUT_BYTES = 100_000


def failure_of(solution: BuiltSolution, test: Test, public: bool, attempt: TestRun) -> Failure:
    input = test.input()
    return Failure(
        test=test.name,
        about=test.about,
        public=public,
        summary=summary(attempt.verdict, attempt.facts, solution.limits),
        message=_message(solution, input, attempt),
        input=excerpt(input),
        expected=excerpt(test.answer()),
        got=excerpt(attempt.output),
        stderr=excerpt(attempt.facts.stderr, 2 * EXCERPT_BYTES),
        picture=_picture(solution, input, test.answer(), attempt),
        call=call_form(solution, input, test.answer(), attempt, EXCERPT_BYTES),
    )


def case_of(solution: BuiltSolution, input: bytes, answer: bytes, attempt: TestRun) -> Counterexample:
    """Describes a run on the user's own input, right or wrong."""
    return _case(solution, input, answer, attempt, _message(solution, input, attempt), OWN_INPUT_BYTES)


def named_cases(solution: BuiltSolution, runs: Sequence[tuple[Test, TestRun]]) -> dict[str, Counterexample]:
    """Describes each run by its test's name. It does not look for denials, which would cost a run each."""
    return {
        test.name: _case(solution, test.input(), test.answer(), attempt, attempt.check.message, CASE_BYTES)
        for test, attempt in runs
    }


def _case(
    solution: BuiltSolution, input: bytes, answer: bytes, attempt: TestRun, message: str, max_bytes: int
) -> Counterexample:
    ran_to_the_end = attempt.verdict in (Verdict.AC, Verdict.WA)
    ending = "" if ran_to_the_end else summary(attempt.verdict, attempt.facts, solution.limits)
    return Counterexample(
        input=excerpt(input, max_bytes),
        expected=excerpt(answer, max_bytes),
        got=excerpt(attempt.output, max_bytes),
        verdict=attempt.verdict,
        message=f"{ending} {message}".strip(),
        stderr=excerpt(attempt.facts.stderr, max_bytes),
        picture=_picture(solution, input, answer, attempt),
        call=call_form(solution, input, answer, attempt, max_bytes),
    )


def call_form(
    solution: BuiltSolution, input: bytes, answer: bytes, attempt: TestRun, most_bytes: int
) -> CallForm | None:
    """Returns the case as arguments and results, or None if the solution is a whole program."""
    function = solution.problem.function
    if solution.task.style == "program" or not (function and (shown := shown_calls(function, input, answer))):
        return None
    signature, got = function.signature, ""
    if attempt.verdict in (Verdict.AC, Verdict.WA):
        with suppress(ValueError):  # the message says what it returned instead
            got = show_results(
                signature, decode_results(signature, function.calls(input), attempt.facts.stdout)
            )
    return CallForm(*(excerpt(text.encode(errors="replace"), most_bytes) for text in (*shown, got)))


def summary(verdict: Verdict, facts: Facts, limits: Limits) -> str:
    """In the judge's words alone, so that it may be said of a hidden test."""
    match verdict, facts.exceeded:
        case Verdict.TLE, "wall" if facts.cpu_ms <= limits.cpu_ms:
            used = f"{facts.wall_ms / 1000:.1f} s, having used {facts.cpu_ms:.0f} ms of CPU time"
            return f"It was stopped after {used}: it sleeps, or waits for something."
        case Verdict.TLE, _:
            return f"It needed more than the {limits.cpu_ms:.0f} ms of CPU time allowed."
        case Verdict.MLE, _:
            return f"It needed more than the {limits.memory_kib >> 10} MiB of memory allowed."
        case Verdict.OLE, "output":
            return f"It printed more than the {limits.output_bytes >> 20} MiB allowed."
        case Verdict.OLE, _:
            return "It printed far more than any answer needs, until its time ran out."
        case Verdict.RE, "threads":
            return "It started too many threads."
        case Verdict.RE, "disk":
            return "It wrote too much to disk."
        case Verdict.RE, _:
            return f"It ended with an error: {describe_exit(facts)}."
        case Verdict.WA, _:
            return "It gave a wrong answer."
    return "The checker could not judge its answer."


def excerpt(content: bytes, most_bytes: int = EXCERPT_BYTES) -> str:
    """All of it, or its start and its end."""
    if len(content) > most_bytes:
        half = most_bytes // 2
        gap = f"\n… {len(content) - 2 * half:,} bytes left out …\n".encode()
        content = content[:half] + gap + content[-half:]
    return content.decode(errors="backslashreplace")


def _message(solution: BuiltSolution, input: bytes, attempt: TestRun) -> str:
    may_be_denied = attempt.verdict is Verdict.RE or (
        attempt.verdict is Verdict.WA and names_a_data_file(solution.source.files.values())
    )
    if may_be_denied and (denied := solution.denials(input)):
        return f"The sandbox denied: {'; '.join(denied)}."
    return attempt.check.message


def _picture(solution: BuiltSolution, input: bytes, answer: bytes, attempt: TestRun) -> Picture | None:
    domain = solution.problem.domain
    if domain is None:
        return None
    ended_well = attempt.verdict in (Verdict.AC, Verdict.WA)
    output = attempt.output.decode(errors="replace") if ended_well else None
    return domain.picture(_parsed(domain, input), answer.decode(errors="replace"), output)


@lru_cache(maxsize=16)  # a class fails on the same few tests
def _parsed(domain: Domain[Any], input: bytes) -> Any:
    return domain.parse(input.decode())
