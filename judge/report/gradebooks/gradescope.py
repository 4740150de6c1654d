"""An autograder's results.json for each person. The submitter reads it, so it is made from their feedback."""

from collections.abc import Iterator

import msgspec

from judge.report.feedback import ProblemFeedback, feedback_text, file_names
from judge.report.gradebooks.marks import Files, Marks
from judge.report.text import printable
from judge.report.wording import group_outcome
from judge.verdict import Verdict


def files(marks: Marks) -> Files:
    names = file_names(marks.feedback)
    for standing in marks.people:
        feedback = marks.feedback[standing.person.author]
        partial = "This score counts only what could be graded.\n" if standing.pending else ""
        document = {
            "score": standing.earned,  # Gradescope rejects a result that has none
            "output": partial + feedback_text(feedback),
            "output_format": "text",
            "test_output_format": "text",
            "test_name_format": "text",
            "visibility": "visible",
            "stdout_visibility": "hidden",
            "tests": [test for item in feedback.problems for test in _tests(item)],
        }
        yield f"gradescope/{names[feedback.author]}/results.json", msgspec.json.encode(document)


def _tests(item: ProblemFeedback) -> Iterator[dict[str, object]]:
    if item.entry is None or item.score is None:
        return
    result, weight = item.entry.result, item.problem.weight
    for group in result.groups:
        yield {
            "name": printable(f"{result.problem}: {group.name}"),
            "score": round(group.score * weight, 6),
            "max_score": round(group.max_score * weight, 6),
            "status": "passed" if group.verdict is Verdict.AC else "failed",
            "output": f"{group.verdict.meaning}: {group_outcome(group, result.tests)}.",
        }
