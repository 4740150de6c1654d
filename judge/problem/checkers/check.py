"""Checks an output, with a built-in comparison or with the author's own program."""

import re
from typing import Literal

from msgspec import Struct

from judge.languages.source import Source
from judge.problem.checkers.comparisons import BuiltInChecker
from judge.problem.programs import Programs, failure_of, quoted
from judge.sandbox.facts import Facts
from judge.verdict import Check, Verdict

_VERDICTS = {
    "icpc": {42: Verdict.AC, 43: Verdict.WA},
    # 2 is a format error, 4 is output left over, 8 is output that ends early.
    "testlib": {0: Verdict.AC, 1: Verdict.WA, 2: Verdict.WA, 4: Verdict.WA, 8: Verdict.WA},
}


class Custom(Struct, frozen=True):
    """An author's checker program."""

    source: Source
    protocol: Literal["icpc", "testlib"]
    args: tuple[str, ...] = ()

    def run(self, input: bytes, answer: bytes, output: bytes, programs: Programs) -> Facts:
        files = {"input": input, "answer": answer}
        if self.protocol == "icpc":
            args = ("input", "answer", "feedback/", *self.args)
            return programs.run(self.source, output, args, files | {"feedback/": b""})
        args = ("input", "output", "answer", *self.args)
        return programs.run(self.source, b"", args, files | {"output": output})

    def read(self, facts: Facts) -> Check:
        verdict = None if facts.exceeded else _VERDICTS[self.protocol].get(facts.status)
        if verdict is None or (verdict is Verdict.WA and self._crashed(facts)):
            return Check(Verdict.JE, f"The checker {self.source.main} failed: {failure_of(facts)}")
        message = facts.files.get("feedback/judgemessage.txt") or facts.stderr or facts.stdout
        return Check(verdict, quoted(message))

    def _crashed(self, facts: Facts) -> bool:
        """Recognises a crash whose exit status, such as 1 or 2, would otherwise mean a wrong answer."""
        from judge.languages.catalog import languages

        pattern = languages()[self.source.language].uncaught_error.get(facts.status)
        return bool(pattern and re.search(pattern.encode(), facts.stderr, re.M))


Checker = BuiltInChecker | Custom


def check(checker: Checker, input: bytes, answer: bytes, output: bytes, programs: Programs) -> Check:
    if isinstance(checker, Custom):
        return checker.read(checker.run(input, answer, output, programs))
    return checker.compare(answer, output)
