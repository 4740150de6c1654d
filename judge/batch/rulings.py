"""Reads the grader's rulings from rulings.yaml, and suggests one for each flagged person."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

import msgspec
import yaml
from msgspec import Struct
from msgspec.structs import replace

from judge.batch.standings import Standing, max_total, standings
from judge.core.text import did_you_mean
from judge.core.yaml.document import Document, read_document
from judge.errors import SpecError, UsageError
from judge.grading.policy import Ruling
from judge.grading.result import Batch
from judge.grading.submission import Attention, Person

FILE = "rulings.yaml"
EXAMPLES = """\
# Your decisions on single people. Every grading into this folder applies them, and none changes this file.
# `person` is an author, id, login or email. Submitters read `reason` and `comment`.
# Add a ruling on a line of its own, without the #, and grade again. For example:
#
# - {person: ada, problem: grid-markers, score: 90, reason: Appeal upheld}
# - {person: bo, problem: two-sum, file: q1.py}
# - {person: cy, extension_days: 2}
# - {person: di, excused: true}
# - {person: ed, comment: "Good work, but please come to office hours."}
"""


class Rulings(Struct, frozen=True):
    items: Sequence[Ruling] = ()
    document: Document | None = None  # where they were read from, for the line of an error

    def resolve(self, batch: Batch) -> list[Ruling]:
        """Returns the rulings with each `person` as an author of the batch.

        A ruling that fits nobody is an error: ignoring a misspelt name would lose a mark.
        """
        authors = _authors_by_handle(standing.person for standing in standings(batch))
        resolved = []
        for index, ruling in enumerate(self.items):
            try:
                _check(ruling, batch)
                resolved.append(replace(ruling, person=_author(ruling.person, authors)))
            except UsageError as error:
                if self.document is None:
                    raise
                raise self.document.error((index,), error.message, error.hint) from None
        return resolved


def read_rulings(folder: Path) -> Rulings:
    path = folder / FILE
    lines = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines() if path.is_file() else []
    if all(line.strip() in (b"", b"---") or line.lstrip().startswith(b"#") for line in lines):
        return Rulings()
    document = read_document(path)
    try:
        return Rulings(document.decode(list[Ruling]), document)
    except SpecError as error:
        hint = "Each ruling starts with a dash. Between { and }, put text that holds a comma in quotes."
        hint = error.hint if error.hint.startswith("Did you mean") else f"{hint} {error.hint}".strip()
        raise SpecError(error.message, hint, error.file, error.line) from None


def create_rulings_file(folder: Path) -> None:
    """Writes the file with its examples, unless it exists."""
    with suppress(FileExistsError), (folder / FILE).open("x", encoding="utf-8") as file:
        file.write(EXAMPLES)


def suggested_rulings(batch: Batch, standing: Standing, flag: Attention) -> list[str]:
    """Returns lines for rulings.yaml, any one of which gives this flagged person a mark."""
    problem = flag.problem or (batch.problems[0].info.id if len(batch.problems) == 1 else None)
    blank = Ruling(standing.person.author, problem)
    entry = standing.entries.get(problem or "")
    if entry and entry.judged_score is not None:
        options = [replace(blank, score=entry.judged_score, reason="Accepted as judged")]
        if entry.late and batch.policy.late:
            options.insert(0, replace(blank, days_late=1))
    elif entry:
        options = []  # a judge error: grading again is the remedy
    else:
        options = [replace(blank, file=file) for file in flag.files[:3] if problem]
        if flag.missing:
            options.append(replace(blank, excused=True))
        options.append(replace(blank, score=0 if problem else standing.earned, reason="Marked by hand"))
    return [_line(ruling) for ruling in options]


def _line(ruling: Ruling) -> str:
    fields = msgspec.to_builtins(ruling)
    if ruling.score is not None and ruling.score == int(ruling.score):
        fields["score"] = int(ruling.score)
    text = yaml.safe_dump(
        fields, default_flow_style=True, sort_keys=False, allow_unicode=True, width=sys.maxsize
    )
    return f"- {text.strip()}"


def _check(ruling: Ruling, batch: Batch) -> None:
    max_scores = {problem.info.id: problem.max_score for problem in batch.problems}
    if ruling.problem is not None and ruling.problem not in max_scores:
        hint = did_you_mean(ruling.problem, max_scores) or f"The problems are {', '.join(max_scores)}."
        raise UsageError(f"The problem {ruling.problem!r} is not being graded.", hint)
    if ruling == Ruling(ruling.person, ruling.problem, reason=ruling.reason):
        hint = "Give it a score, file, extension_days, days_late, excused or comment."
        raise UsageError(f"This ruling on {ruling.person} decides nothing.", hint)
    if ruling.file and not ruling.problem:
        raise UsageError(f"The ruling on {ruling.file} needs the `problem` that the file solves.")
    if ruling.score is not None:
        most = max_scores[ruling.problem] if ruling.problem else max_total(batch)
        if ruling.score > most:
            raise UsageError(f"The score {ruling.score:g} is more than the maximum of {most:g}.")
        if ruling.excused:
            raise UsageError("A ruling takes `score` or `excused`, not both.")


def _authors_by_handle(people: Iterable[Person]) -> dict[str, set[str]]:
    authors: dict[str, set[str]] = {}
    for person in people:
        for handle in filter(None, (person.author, person.id, person.login, person.email)):
            authors.setdefault(_folded(handle), set()).add(person.author)
    return authors


def _author(handle: str, authors: dict[str, set[str]]) -> str:
    found = authors.get(_folded(handle), set())
    if handle in found:
        return handle
    if len(found) > 1:
        raise UsageError(f"{handle!r} could be {' or '.join(sorted(found))}.", "Write one of these.")
    if not found:
        hint = "Give an author, id, login or email from grades.csv. Logins and emails come from --roster."
        raise UsageError(
            f"Nobody in this grading is called {handle!r}.", did_you_mean(handle, authors) or hint
        )
    return next(iter(found))


def _folded(handle: str) -> str:
    return normalize("NFC", handle).casefold()
