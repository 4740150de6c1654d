"""Checks that the checker accepts right answers, and rejects junk, empty and altered output."""

import re
from collections.abc import Callable, Iterator

from judge.problem.icpc.package import PackageProblem
from judge.problem.interface import Test
from judge.verdict import Check, Verdict
from judge.verify.context import Context
from judge.verify.findings import Finding, Outcome, Severity

_TRIED_TESTS = 8
_SMALL_BYTES = 20_000

_JUNK = {
    "empty output": b"",
    "bytes that are not text": bytes(range(128, 256)) + b"\x00\n",
    "a line of other text": b"<junk> ~!@ (() 1/0\n",
    "nan": b"nan\n",
    "a number of 5,000 digits": b"9" * 5000 + b"\n",
}

# Where several answers are right, an altered answer can be right by chance, but not on every test.
_ALTERATIONS: dict[str, Callable[[bytes], bytes]] = {
    "its last word left out": lambda answer: answer.rstrip().removesuffix(answer.split()[-1]),
    "a word added at its end": lambda answer: answer.rstrip() + b" junk\n",
    "its first word changed": lambda answer: re.sub(rb"\S+", b"junk", answer, count=1),
    "its first number changed": lambda answer: re.sub(rb"\d+", rb"77\g<0>7", answer, count=1),
}


def check_checker(context: Context) -> Outcome:
    tried = _evenly_spaced([it for it in context.tests if len(it.input()) < _SMALL_BYTES] or context.tests)
    findings = [*_right_answers(context, tried), *_wrong_outputs(context, tried)]
    return Outcome(
        "checker", findings, {"tests": len(tried), "kinds of wrong output": len(_JUNK | _ALTERATIONS)}
    )


def _evenly_spaced(tests: list[Test]) -> list[Test]:
    return tests[:: -(-len(tests) // _TRIED_TESTS)]


def _check(context: Context, test: Test, output: bytes) -> Check:
    return context.problem.check(test.input(), test.answer(), output, test)


def _right_answers(context: Context, tried: list[Test]) -> Iterator[Finding]:
    problem = context.problem
    if isinstance(problem, PackageProblem):
        # A secret .ans file may hold notes for the validator, and not an answer. So only samples are tried.
        pairs = [
            (test, sample.answer.encode()) for test, sample in zip(context.tests, problem.shown, strict=False)
        ]
        pairs = [(test, shown) for test, shown in pairs if shown == test.answer()]
    else:
        # An exact copy of the answer is accepted unread, so a grid's checker gets one with a blank line.
        ending = b"\n" if problem.reference.solver else b""
        pairs = [(test, test.answer() + ending) for test in tried]
    for test, output in pairs:
        if (check := _check(context, test, output)).verdict is not Verdict.AC:
            what = f"The checker gives {check.verdict} to the expected answer of {test.name}. {check.message}"
            yield context.finding("error", "checker", what.strip(), "Fix the checker or that answer.")
            return


def _wrong_outputs(context: Context, tried: list[Test]) -> Iterator[Finding]:
    # Other judges only warn about a lenient validator, so in a package it is no error.
    lenient: Severity = "warning" if isinstance(context.problem, PackageProblem) else "error"
    answered = [test for test in tried if test.answer().split()]
    trials = {name: [(test, junk) for test in answered] for name, junk in _JUNK.items()}
    for name, alter in _ALTERATIONS.items():
        trials[f"the answer with {name}"] = [(test, alter(test.answer())) for test in answered]
    for name, pairs in trials.items():
        wrong = [(test, output) for test, output in pairs if output.split() != test.answer().split()]
        checks = [(test, _check(context, test, output)) for test, output in wrong]
        accepted = [test for test, check in checks if check.verdict is Verdict.AC]
        if failed := [(test, check) for test, check in checks if check.verdict is Verdict.JE]:
            what = f"The checker gives no verdict for {name} on {failed[0][0].name}. {failed[0][1].message}"
            yield context.finding("error", "checker", what, "Make it reject any output that it cannot read.")
        elif accepted and (name in _JUNK or len(accepted) == len(checks)):
            what = f"The checker accepts {name} on {accepted[0].name}."
            yield context.finding(lenient, "checker", what, "Make it read and check the whole output.")
