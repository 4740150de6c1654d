"""canvas.csv, for the gradebook's Import. Canvas finds a row by user id, and a column by `Title (id)`."""

import re

from msgspec import Struct

from judge.batch.intake.roster import Roster, points_row
from judge.batch.standings import Standing, max_total
from judge.errors import UsageError
from judge.report.gradebooks.marks import Files, Marks, number_in
from judge.report.gradebooks.sheet import number, sheet, text

_ASSIGNMENT = re.compile(r"(?P<title>.*) \((?P<id>\d+)\)")


class Column(Struct, frozen=True):
    heading: str
    points: float
    index: int | None = None  # in the roster's rows; None for a column that the import creates


def files(marks: Marks) -> Files:
    """Leaves out people with no total, because Canvas takes a blank cell as an order to clear the mark."""
    batch, roster = marks.batch, marks.roster
    column = find_column(roster, marks.column, batch.title) or Column(batch.title, max_total(batch))
    if roster and roster.system == "Canvas":
        people = [(standing, member.person, roster.rows[member.row]) for member, standing in marks.enrolled()]
    elif batch.layout == "Canvas":
        people = [(standing, standing.person, []) for standing in marks.people if _has_canvas_id(standing)]
    else:
        return
    # The title has no id until the first import has created the column.
    title = match["title"] if (match := _ASSIGNMENT.fullmatch(column.heading)) else column.heading
    rows = [
        ["Student", "ID", "Section", text(column.heading)],
        ["Points Possible", "", "", number(column.points)],
    ]
    for standing, who, row in sorted(people, key=lambda item: item[1].author.casefold()):
        mark = None if standing.total is None else number(marks.scaled(standing.total, column.points))
        mark = "EX" if standing.excused else mark
        present = row[column.index] if column.index is not None and column.index < len(row) else ""
        if marks.may_mark(f"canvas/{title}/{who.id}", standing, present, mark) and mark:
            rows.append([text(who.name or who.author), text(who.id), text(who.section), mark])
    yield "canvas.csv", sheet(rows)


def find_column(roster: Roster | None, asked: str | None, title: str) -> Column | None:
    """Returns the assignment's column in a Canvas export, or None if the export has no assignment."""
    if roster is None or roster.system != "Canvas":
        if asked:
            raise UsageError("--column needs a Canvas gradebook export as --roster.")
        return None
    found = {
        at: match for at, cell in enumerate(roster.rows[0]) if (match := _ASSIGNMENT.fullmatch(cell.strip()))
    }
    wanted = (asked or title).strip().casefold()
    chosen = [at for at, match in found.items() if wanted in map(str.casefold, (match[0], *match.groups()))]
    if not asked and len(found) < 2:
        chosen = list(found)
        if not chosen:
            return None
    if len(chosen) != 1:
        headings = ", ".join(repr(match[0]) for match in found.values()) or "none"
        message = f"--column {asked!r} does not name one column of the roster."
        hint = f"Give --column with the title or the id of one. The assignments are: {headings}."
        raise UsageError(
            message if asked else "It is not clear which column of the roster gets the marks.", hint
        )
    index = chosen[0]
    row = points_row(roster.rows)
    points = number_in(row[index]) if index < len(row) else None
    if points is None:
        hint = "Export the gradebook again, and keep its row of Points Possible."
        raise UsageError(f"The roster does not say how many points {found[index][0]!r} has.", hint)
    return Column(found[index][0], points, index)


def _has_canvas_id(standing: Standing) -> bool:
    """Whether their id is in a downloaded file's name. An id from another roster may be another user's."""
    id = standing.person.id
    names = [entry.path for entry in standing.entries.values()] + [upload.name for upload in standing.uploads]
    return id.isdigit() and any(f"{id}_" in name for name in names)
