"""Decides who may see which part of a result. Every page, screen and export shows a `view`."""

import re
from collections import Counter
from enum import StrEnum
from functools import lru_cache

from msgspec.structs import replace

from judge.grading.explanation import Explanation
from judge.grading.result import Failure, Result, TestResult
from judge.verdict import Verdict

HIDDEN_TEST = "The test is hidden, so its input is not shown."
JUDGE_ERROR = "The judge could not finish, so there is no score yet. That is not a zero."


class Audience(StrEnum):
    GRADER = "grader"  # everything
    PRACTISER = "practiser"  # on their own machine: everything but a hidden test's input and output
    INTERVIEWEE = "interviewee"  # a practiser in a mock interview: no diagnosis and no fix either

    # A submitter, at each of an assignment's `feedback` levels. Each level adds to the one before.
    VERDICT = "verdict"  # verdicts, scores and compile errors
    SAMPLES = "samples"  # what happened on the samples and on their own input
    EXPLAINED = "explained"  # the counterexample, the diagnosis and the fix
    FULL = "full"  # the hidden tests


# What every submitter sees. A field that is in no list here is shown only at the level `full`.
_ALWAYS = (
    "problem",
    "author",
    "language",
    "verdict",
    "score",
    "max_score",
    "groups",
    "style",
    "is_class",
    "notes",
    "scope",
    "limits",
)
_SAMPLES = (*_ALWAYS, "compiler_messages", "printed", "own_input", "cases")
_FIELDS = {
    Audience.VERDICT: _ALWAYS,
    Audience.SAMPLES: _SAMPLES,
    Audience.EXPLAINED: (*_SAMPLES, *Explanation.__struct_fields__),
}


def view(result: Result, audience: Audience | str) -> Result:
    """Returns the result without the parts that this audience may not see."""
    audience = Audience(audience)
    if audience is Audience.GRADER:
        return result
    if audience is Audience.PRACTISER:
        return _for_practiser(result)
    if audience is Audience.INTERVIEWEE:
        return replace(_for_practiser(result), diagnosis=None, mistake=None, fix=None, fix_title=None)
    error = None if result.error is None else JUDGE_ERROR  # the real one describes the grader's machine
    if audience is Audience.FULL:
        return replace(result, error=error)
    shown = Result(**{field: getattr(result, field) for field in _FIELDS[audience]})
    if shown.fix_used_hidden_test:  # a program can be written so that the choice of edit spells out a test
        shown = replace(shown, fix=None, fix_title=None, fix_used_hidden_test=False)
    tests = _verdicts_only(result.tests)
    return replace(
        shown,
        tests=tests,
        failure=_failure_for_submitter(result.failure, tests, audience),
        remark=_without_test(shown.remark, result.failure),
        compiler_messages=(result if result.verdict is Verdict.CE else shown).compiler_messages,
        error=error,
    )


def _for_practiser(result: Result) -> Result:
    failure = result.failure
    if failure is None or failure.public:
        return result
    summary = failure.summary if HIDDEN_TEST in failure.summary else f"{failure.summary} {HIDDEN_TEST}"
    hidden = replace(failure, summary=summary, input="", expected="", got="", picture=None, call=None)
    return replace(result, failure=hidden)


def _verdicts_only(tests: list[TestResult]) -> list[TestResult]:
    """Numbers the tests, and drops their time and memory: a program can spell out its input in those."""
    numbers: Counter[str] = Counter()
    shown = []
    for test in tests:
        numbers[test.group] += 1
        shown.append(_numbered(test.group, numbers[test.group], test.verdict))
    return shown


@lru_cache(maxsize=1 << 14)  # a class's views share these, or they would take more memory than its results
def _numbered(group: str, number: int, verdict: Verdict) -> TestResult:
    return TestResult(f"{group}/{number:02}", group, verdict, 0, 0)


def _failure_for_submitter(
    failure: Failure | None, tests: list[TestResult], audience: Audience
) -> Failure | None:
    """Of a hidden test only the verdict is told. Even an exit status can spell out the input."""
    failed = next((test for test in tests if test.verdict is not Verdict.AC), None)
    if failure is None or failed is None:
        return None
    if failure.public and audience is not Audience.VERDICT:
        return failure
    summary = f"{failed.verdict.meaning}." + ("" if failure.public else f" {HIDDEN_TEST}")
    return Failure(test=failed.name, about="", public=failure.public, summary=summary)


def _without_test(remark: str | None, failure: Failure | None) -> str | None:
    """Drops the sentences of a remark that name a hidden test, since they also describe it."""
    if remark is None or failure is None or failure.public:
        return remark
    described = remark.replace(f" ({failure.about})", "")
    sentences = re.split(r"(?<=\.) ", described)
    return " ".join(sentence for sentence in sentences if failure.test not in sentence) or None
