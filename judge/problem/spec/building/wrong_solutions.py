"""Finds a test for each wrong solution that states its mistake, if the problem's tests let it pass.

The tests must be the same on every machine. So only a wrong answer or a crash leads to a test, never a time.
And only languages that every host has take part: Python, and that of the model solution.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from msgspec.structs import replace

from judge.domains.interface import Domain
from judge.errors import SpecError, UsageError
from judge.languages.source import HOST_LANGUAGE
from judge.problem.interface import WrongSolution
from judge.problem.programs import LIMITS, SolutionFailed
from judge.problem.spec.reference import Reference
from judge.verdict import Verdict

SEARCHED_CASES = 3000
_MAX_BYTES = 20_000  # a wrong solution may be slow too, so it gets no larger input
_LIMITS = replace(LIMITS, cpu_ms=3000)


def runs_on_every_host(reference: Reference, wrong: WrongSolution) -> bool:
    return wrong.source.language in (HOST_LANGUAGE, reference.model and reference.model.language)


class Uncaught:
    """The wrong solutions that have passed every scored test so far."""

    def __init__(self, reference: Reference) -> None:
        self._reference = reference
        self.solutions = [it for it in reference.wrong_solutions if runs_on_every_host(reference, it)]

    def try_test(self, input: bytes, answer: bytes) -> None:
        if len(input) <= _MAX_BYTES:
            self.solutions = [it for it in self.solutions if self._verdict(it, input, answer) is Verdict.AC]

    def witness(self, wrong: WrongSolution, cases: Iterable[Any]) -> Any:
        """Returns the first of the cases that the solution fails, or None."""
        domain = self._reference.domain
        assert domain
        for case in cases:
            input = domain.render(case).encode()
            try:
                verdict = self._verdict(wrong, input, self._reference.solve(input))
            except UsageError:  # the validator refuses the case
                continue
            if verdict is not Verdict.AC:
                return case if verdict else None
        return None

    def _verdict(self, wrong: WrongSolution, input: bytes, answer: bytes) -> Verdict | None:
        """Returns None if the run proves nothing. `judge verify` reports why."""
        reference = self._reference
        try:
            output = reference.programs.solve(wrong.source, reference.function, input, _LIMITS, answer)
        except SolutionFailed as error:
            return None if error.passed_a_limit else Verdict.RE
        except SpecError:  # it does not compile
            return None
        return {Verdict.AC: Verdict.AC, Verdict.WA: Verdict.WA}.get(
            reference.check(input, answer, output).verdict
        )


def searched_cases(domain: Domain[Any], seed: str, accepts: Callable[[Any], bool]) -> Iterator[Any]:
    """Yields the cases in which a missing test is looked for."""
    seen = set()
    for case in islice(domain.small_cases(seed), SEARCHED_CASES):
        if case not in seen and len(domain.render(case)) <= _MAX_BYTES and accepts(case):
            seen.add(case)
            yield case
