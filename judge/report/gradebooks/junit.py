"""junit.xml: a suite a submission, and a case a group of tests."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, tostring

from judge.batch.intake.roster import Roster
from judge.grading.result import Batch, Result
from judge.report.gradebooks.standings import Standing
from judge.report.text import printable
from judge.verdict import Verdict


def files(batch: Batch, people: list[Standing], roster: Roster | None) -> Iterator[tuple[str, bytes]]:
    root = Element("testsuites", name=_text(batch.title))
    for standing in people:
        author = standing.person.author
        for problem, entry in standing.entries.items():
            _add_result(SubElement(root, "testsuite", name=_text(f"{problem}.{author}")), entry.result)
        for flag in standing.attention:
            suite = SubElement(root, "testsuite", name=_text(f"{flag.problem or batch.title}.{author}"))
            SubElement(_case(suite, "submission"), "error", type="attention", message=_text(flag.reason))
    for element in [root, *root]:
        for count, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(count, str(sum(1 for _ in element.iter(tag))))
    yield "junit.xml", tostring(root, encoding="utf-8", xml_declaration=True)


def _add_result(suite: Element, result: Result) -> None:
    # A CE or a JE is the whole submission's, whatever its groups say.
    whole = result.verdict in (Verdict.CE, Verdict.JE) or not result.groups
    cases = [("submission", result.verdict)] if whole else [(g.name, g.verdict) for g in result.groups]
    summary = result.failure.summary if result.failure else ""
    detail = result.error or result.diagnosis or summary or result.compiler_messages
    for name, verdict in cases:
        case = _case(suite, name, sum(test.cpu_ms for test in result.tests if test.group == name))
        if verdict is not Verdict.AC:
            tag = "error" if verdict is Verdict.JE else "failure"
            SubElement(case, tag, type=verdict.value, message=verdict.meaning).text = _text(detail)
            detail = ""  # it is about the first failure


def _case(suite: Element, name: str, cpu_ms: float = 0) -> Element:
    return SubElement(
        suite, "testcase", classname=suite.attrib["name"], name=_text(name), time=f"{cpu_ms / 1000:.3f}"
    )


def _text(text: str) -> str:
    """XML cannot hold control characters or these two, not even escaped."""
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))
