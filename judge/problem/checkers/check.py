"""Checks an output, with a built-in comparison or with the author's own program."""

import re
from typing import Literal

from msgspec import Struct

from judge.languages.source import Source
from judge.problem.checkers.comparisons import Exact, Lines, UnorderedLines
from judge.problem.checkers.values import Values
from judge.problem.programs import Programs, failure_of, quoted
from judge.sandbox.facts import Facts
from judge.values.tokens import Tokens
from judge.verdict import Check, Verdict

_VERDICTS = {
    "icpc": {42: Verdict.AC, 43: Verdict.WA},
    # 2 is a format error, 4 is output left over, 8 is output that ends early.
    "testlib": {0: Verdict.AC, 1: Verdict.WA, 2: Verdict.WA, 4: Verdict.WA, 8: Verdict.WA},
}
_CRASH = re.compile(rb'^(Traceback \(most recent call last\):$|Exception in thread "|Node\.js v\d)', re.M)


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
        # Python, Java and Node also exit with 1 when they crash, and a crash is no submitter's fault.
        if verdict is None or (facts.status == 1 and _CRASH.search(facts.stderr)):
            return Check(Verdict.JE, f"The checker {self.source.main} failed: {failure_of(facts)}")
        message = facts.files.get("feedback/judgemessage.txt") or facts.stderr or facts.stdout
        return Check(verdict, quoted(message))


Checker = Tokens | Exact | Lines | UnorderedLines | Values | Custom


def check(checker: Checker, input: bytes, answer: bytes, output: bytes, programs: Programs) -> Check:
    if isinstance(checker, Custom):
        return checker.read(checker.run(input, answer, output, programs))
    return checker.compare(answer, output)
