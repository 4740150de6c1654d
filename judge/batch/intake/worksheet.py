"""Reads Moodle's grading worksheet. Its headings are in the teacher's language, so its shape is used too."""

import re

from judge.batch.intake.names import squashed
from judge.batch.intake.tables import Table
from judge.batch.intake.times import parse_duration, parse_time
from judge.grading.submission import Person, Upload

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_IDENTIFIER = re.compile(r"(?:\D{6,}|\D*[^\x00-\x7f]\D*)(\d+)")  # "Participant 12"
_STATUS_HEADINGS = ("status", "statut", "estado", "stato")


def grade_column(rows: Table) -> int | None:
    """Returns the column of grades, or None if this is not a worksheet. The next column is the maximum."""
    width, body = len(rows[0]), rows[1:]
    if width < 6 or not body or re.search(r"\d", rows[0][0]) or not rows[0][1].strip():
        return None
    if not all(len(row) == width and _IDENTIFIER.fullmatch(row[0].strip()) for row in body):
        return None

    def is_grade(column: int) -> bool:
        maximums = {row[column + 1].strip() for row in body}
        grades = {row[column].strip() for row in body} - {""}
        return len(maximums) == 1 and all(_NUMBER.fullmatch(value) for value in maximums | grades)

    return next(filter(is_grade, range(width - 3, 1, -1)), None)


def participants(rows: Table, grades: int) -> list[tuple[Person, Upload, bool]]:
    """Returns each row's person and upload, and whether Moodle says that they submitted."""
    blind = _is_blind(rows, grades)
    headings = [squashed(heading) for heading in rows[0]]
    time_column = _time_column(rows, grades)
    found = []
    for row in rows[1:]:
        identifier = " ".join(row[0].split())
        name = "" if blind else " ".join(row[1].split())
        email = next((cell.strip() for cell in row[2:grades] if "@" in cell), "")
        cells = dict(zip(headings, row, strict=True))
        status = cells.get("status", "")
        late = re.search(r"(?:\d+ [a-z]+ )+late\b", status)
        extension = re.search(r"Extension granted until: (.*?)(?: - |$)", status)
        upload = Upload(
            time=parse_time(row[time_column]) if time_column else None,
            late_seconds=parse_duration(late[0]) if late else None,
            due=parse_time(extension[1] if extension else cells.get("duedate", "")),
        )
        submitted = status.startswith(("Submitted", "Draft")) or bool(
            upload.time and not status.startswith("No ")
        )
        found.append(
            (Person(name or identifier, name, re.findall(r"\d+", identifier)[-1], email), upload, submitted)
        )
    return found


def _is_blind(rows: Table, grades: int) -> bool:
    """Whether the names are left out for blind marking. The second column then holds the status."""
    if grades == 2 or squashed(rows[0][1]) in _STATUS_HEADINGS:
        return True
    body = rows[1:]
    has_emails = any("@" in cell for row in body for cell in row[:grades])
    return not has_emails and 2 * len({row[1].partition(" - ")[0] for row in body}) <= len(body)


def _time_column(rows: Table, grades: int) -> int | None:
    """Returns the column of submission times. It is the first of two columns of times after the grade."""
    headings = [squashed(heading) for heading in rows[0]]
    if "lastmodifiedsubmission" in headings:
        return headings.index("lastmodifiedsubmission")
    times = [
        column
        for column in range(grades + 2, len(headings))
        if all(
            row[column].strip() == "-" or re.search(r"\d{4}.*\d:\d\d", row[column][:200]) for row in rows[1:]
        )
    ]
    return times[0] if len(times) > 1 else None
