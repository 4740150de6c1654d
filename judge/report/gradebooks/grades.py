"""grades.csv: one row a person."""

from collections.abc import Iterator

from judge.batch.intake.roster import Roster
from judge.grading.result import Batch
from judge.report.gradebooks.sheet import number, sheet, text
from judge.report.gradebooks.standings import Standing, max_total


def files(batch: Batch, people: list[Standing], roster: Roster | None) -> Iterator[tuple[str, bytes]]:
    problems = [problem.info.id for problem in batch.problems]
    rows = [
        [
            "author",
            "name",
            "id",
            "email",
            "section",
            *map(text, problems),
            "total",
            "max_total",
            "late",
            "notes",
        ]
    ]
    most = number(max_total(batch))
    for standing in sorted(people, key=lambda standing: standing.person.author.casefold()):
        who = standing.person
        scores = {problem: entry.result.score for problem, entry in standing.entries.items()}
        notes = [flag.reason for flag in standing.attention]
        notes += [f"Judge error on {problem}." for problem, score in scores.items() if score is None]
        rows.append(
            [text(cell) for cell in (who.author, who.name, who.id, who.email, who.section)]
            + [number(scores.get(problem)) for problem in problems]
            + [number(standing.total), most, "late" if standing.late else "", text(" ".join(notes))]
        )
    yield "grades.csv", sheet(rows)
