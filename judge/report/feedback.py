"""What one submitter is told, for their page, their course system's comments and Gradescope."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.standings import Standing, max_total
from judge.grading.explanation import Counterexample
from judge.grading.policy import Feedback as Level
from judge.grading.result import Batch, Entry, Failure, GradedProblem, Result
from judge.grading.view import view
from judge.languages.catalog import languages
from judge.report.fixes import fix_hint
from judge.report.text import printable
from judge.report.wording import group_outcome, points
from judge.verdict import Verdict


class ProblemFeedback(Struct, frozen=True):
    problem: GradedProblem
    entry: Entry | None  # its result is already the submitter's view
    score: float | None
    status: str  # such as "Wrong answer" or "Excused"
    notes: list[str]


class Feedback(Struct, frozen=True):
    """Holds nothing of anyone else, and no more of a hidden test than the feedback level allows."""

    title: str
    author: str
    level: Level
    total: float | None
    max_total: float
    excused: bool
    notes: list[str]  # on the whole assignment
    problems: list[ProblemFeedback]
    kept_mark: str = ""  # says that a mark entered by hand in the course system counts in place of the total


def feedback_for(batch: Batch, standing: Standing) -> Feedback:
    return Feedback(
        batch.title,
        standing.person.author,
        batch.policy.feedback,
        standing.total,
        max_total(batch),
        standing.excused,
        _notes(standing, None),
        [_problem_feedback(problem, standing, batch.policy.feedback) for problem in batch.problems],
    )


def summary_lines(feedback: Feedback) -> list[str]:
    """Returns the total, and a line for each problem."""
    if feedback.total is not None:
        lines = [f"Total: {points(feedback.total)} of {points(feedback.max_total)}."]
    else:
        lines = [] if feedback.excused else ["No total yet: the grader will take a look. That is not a zero."]
    if feedback.kept_mark:
        lines = [feedback.kept_mark, *(lines if feedback.total is not None else [])]
    lines += feedback.notes
    for item in feedback.problems:
        score = "" if item.score is None else f", {points(item.score)} of {points(item.problem.max_score)}"
        lines.append(" ".join([f"{item.problem.info.title}: {item.status}{score}.", *item.notes]))
    return [printable(line) for line in lines]


def feedback_text(feedback: Feedback) -> str:
    """Returns the whole feedback as plain text."""
    parts = ["\n".join(summary_lines(feedback))]
    for item in feedback.problems:
        if item.entry:
            lines = [f"{item.problem.info.title} ({item.entry.source.main})", *_details(item.entry.result)]
            parts.append("\n".join(line.rstrip("\n") for line in lines))
    return printable("\n\n".join(parts)) + "\n"


def file_names(authors: Iterable[str]) -> dict[str, str]:
    """Gives each author a name that is safe as a file's, and unique even where case is ignored."""
    plain = {author: re.sub(r"[^\w-]+", "-", author).strip("-")[:50] or "person" for author in authors}
    counts = Counter(name.casefold() for name in plain.values())
    return {
        author: name
        if counts[name.casefold()] == 1
        else f"{name}.{hashlib.sha256(author.encode()).hexdigest()[:10]}"
        for author, name in plain.items()
    }


def _problem_feedback(problem: GradedProblem, standing: Standing, level: Level) -> ProblemFeedback:
    id = problem.info.id
    notes = _notes(standing, id)
    status = "Not graded"
    if entry := standing.entries.get(id):
        entry = replace(entry, result=_with_own_file_name(view(entry.result, level), entry))
        status = entry.result.verdict.meaning
        notes += [entry.note] if entry.note else []
    elif id in standing.scores:
        status = "No tests were run"
    status = "Excused" if id in standing.excused_problems else status
    return ProblemFeedback(problem, entry, standing.scores.get(id), status, notes)


def _notes(standing: Standing, problem: str | None) -> list[str]:
    notes = [note.text for note in standing.notes if note.problem == problem]
    reasons = (flag.reason for flag in standing.attention if flag.problem == problem)
    # A doubt about whose work is whose names another person, so only the grader reads it.
    return notes + [re.sub(r"(?s)(?<=submitted nothing), unless .*", ".", reason) for reason in reasons]


def _with_own_file_name(result: Result, entry: Entry) -> Result:
    """Puts the submitter's file name into messages. A lone file is judged under a standard name."""
    language = languages().get(result.language)
    if result.verdict is Verdict.AC and not result.compiler_messages:
        return result
    if language is None or len(entry.source.files) > 1:
        return result
    standard = re.compile(rf"(?<![\w.-])(?:/[\w./-]*/)?solution{re.escape(language.extensions[0])}\b")

    def renamed(text: str) -> str:
        return standard.sub(lambda _: entry.source.main, text)

    failure, example = result.failure, result.counterexample
    return replace(
        result,
        compiler_messages=renamed(result.compiler_messages),
        diagnosis=result.diagnosis and renamed(result.diagnosis),
        failure=failure and replace(failure, stderr=renamed(failure.stderr)),
        counterexample=example and replace(example, stderr=renamed(example.stderr)),
    )


def _details(result: Result) -> Iterator[str]:
    yield from (f"  {group.name}: {group_outcome(group, result.tests)}" for group in result.groups)
    yield from result.notes
    yield from filter(None, (result.error, result.compiler_messages, result.diagnosis, result.remark))
    if result.fix:
        yield fix_hint(result.fix)
    if failure := result.failure:
        yield f"First failing test: {failure.test}. {failure.summary}"
        if failure.has_case:
            yield from _case(failure)
    if result.counterexample:
        yield "The smallest failing input that was found:"
        yield from _case(result.counterexample)


def _case(case: Counterexample | Failure) -> list[str]:
    errors = ["Standard error:", case.stderr] if case.stderr else []
    shown = case.call or case
    return ["Input:", shown.input, "Expected:", shown.expected, "Got:", shown.got, *errors]
