"""junit.xml: a suite for each submission, and a case for each group of tests."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from judge.batch.standings import Standing
from judge.grading.result import Result
from judge.grading.view import Audience, view
from judge.report.gradebooks.marks import Files, Marks
from judge.report.gradebooks.sheet import number
from judge.report.text import printable
from judge.verdict import Verdict


def files(marks: Marks) -> Files:
    batch = marks.batch
    root = Element("testsuites", name=_text(batch.title))
    for standing in marks.people:
        author = standing.person.author
        for problem, entry in standing.entries.items():
            suite = SubElement(root, "testsuite", name=_text(f"{problem}.{author}"))
            _add_result(suite, view(entry.result, Audience.GRADER))
        if standing.notes:
            _add_notes(SubElement(root, "testsuite", name=_text(f"{batch.title}.{author}")), standing)
        for flag in standing.attention:
            suite = SubElement(root, "testsuite", name=_text(f"{flag.problem or batch.title}.{author}"))
            SubElement(_case(suite, "submission"), "error", type="attention", message=_text(flag.reason))
    for element in [root, *root]:
        for count, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(count, str(sum(1 for _ in element.iter(tag))))
    yield "junit.xml", tostring(root, encoding="utf-8", xml_declaration=True)


def _add_notes(suite: Element, standing: Standing) -> None:
    """Adds the rulings and penalties, which change the total but no test's verdict."""
    properties = SubElement(suite, "properties")
    SubElement(properties, "property", name="total", value=number(standing.total))
    for note in standing.notes:
        SubElement(properties, "property", name=_text(note.problem or "note"), value=_text(note.text))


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
    """Replaces the characters that XML cannot hold, even when escaped."""
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))
