"""An autograder's results.json for each person. The submitter reads it, so it holds nothing hidden."""

from collections.abc import Iterator

import msgspec

from judge.batch.intake.roster import Roster
from judge.grading.result import Batch, Result
from judge.report.gradebooks.standings import Standing, file_names
from judge.report.text import printable
from judge.verdict import Verdict


def files(batch: Batch, people: list[Standing], roster: Roster | None) -> Iterator[tuple[str, bytes]]:
    weights = {problem.info.id: problem.weight for problem in batch.problems}
    names = file_names(standing.person.author for standing in people)
    for standing in people:
        results = [entry.result for entry in standing.entries.values()]
        document: dict[str, object] = {
            "output": printable("\n\n".join(map(_feedback, results))),
            "output_format": "text",
            "test_output_format": "text",
            "test_name_format": "text",
            "visibility": "visible",
            "stdout_visibility": "hidden",
        }
        if standing.total is None:
            # Without a score Gradescope reports that the autograder failed, where it would show a zero.
            document["output"] = "This submission has no score yet: it needs a look from the grader."
        else:
            document["score"] = standing.total
            document["tests"] = [
                {
                    "name": printable(f"{result.problem}: {group.name}"),
                    "score": round(group.score * weights[result.problem], 6),
                    "max_score": round(group.max_score * weights[result.problem], 6),
                    "status": "passed" if group.verdict is Verdict.AC else "failed",
                    "output": f"{group.verdict.meaning}: passed {group.passed} of {group.total} tests.",
                }
                for result in results
                for group in result.groups
            ]
        yield f"gradescope/{names[standing.person.author]}/results.json", msgspec.json.encode(document)


def _feedback(result: Result) -> str:
    lines = [f"{result.problem}: {result.verdict.meaning}"]
    if result.verdict is Verdict.CE:
        lines.append(result.compiler_messages)
    if result.failure:
        lines.append(f"First failing test: {result.failure.test}. {result.failure.summary}")
    if result.diagnosis:
        lines.append(result.diagnosis)
    if example := result.counterexample:
        lines += ["On this input:", example.input, "Expected:", example.expected, "Got:", example.got]
    return "\n".join(line.rstrip("\n") for line in lines)
