"""Keeps one answer, such as "no route", from taking up most of the generated tests."""

from collections import Counter

from judge.problem.programs import SolutionFailed
from judge.problem.spec.reference import Reference

_MIN_TESTS = 20
_MAX_BYTES = 5000  # a larger input is slow to answer twice


class AnswerSpread:
    """Chooses among the inputs of one test line. It refuses at most twice as many as the line needs."""

    def __init__(self, reference: Reference, tests: int) -> None:
        self._reference = reference
        self._refusals_left = 2 * tests if tests >= _MIN_TESTS and reference.model else 0
        self._answers: Counter[tuple[bytes, ...]] = Counter()
        self.output: bytes | None = None  # the model's, for the latest input

    def admits(self, input: bytes) -> bool:
        self.output = None
        if not self._refusals_left or len(input) > _MAX_BYTES:
            return True
        try:
            self.output = self._reference.run_model(input)
        except SolutionFailed:
            return True  # building reports this, with the input
        answer = tuple(sorted(self.output.split()))  # its order may be left to chance
        shares = min(len(self._answers), 4)  # a half each for yes and no, and a quarter among many answers
        if shares > 1 and (self._answers[answer] - 2) * shares > self._answers.total():
            self._refusals_left -= 1
            return False
        self._answers[answer] += 1
        return True
