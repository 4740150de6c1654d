"""moodle.csv: the teacher's own grading worksheet, with its grade column filled in."""

from collections.abc import Iterator

from judge.batch.intake.roster import Roster, match
from judge.grading.result import Batch
from judge.report.gradebooks.sheet import sheet, text
from judge.report.gradebooks.standings import Standing, max_total


def files(batch: Batch, people: list[Standing], roster: Roster | None) -> Iterator[tuple[str, bytes]]:
    if not roster or roster.system != "Moodle":
        return
    # The last column is the teacher's own feedback, which Moodle imports as it stands.
    rows = [roster.rows[0]] + [[*map(text, row[:-1]), row[-1]] for row in roster.rows[1:]]
    most = max_total(batch)
    for index, member in match(roster, [standing.person for standing in people]).items():
        if (total := people[index].total) is not None and most:
            row = rows[member.row]
            maximum = row[roster.grade_column + 1]
            grade = f"{total / most * float(maximum.replace(',', '.')):.2f}"
            row[roster.grade_column] = grade.replace(".", ",") if "," in maximum else grade
    yield "moodle.csv", sheet(rows)
