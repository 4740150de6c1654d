"""canvas.csv, for the gradebook's Import. Canvas matches rows by user id."""

from collections.abc import Iterator

from judge.batch.intake.roster import Roster, match
from judge.grading.result import Batch
from judge.report.gradebooks.sheet import number, sheet, text
from judge.report.gradebooks.standings import Standing, max_total


def files(batch: Batch, people: list[Standing], roster: Roster | None) -> Iterator[tuple[str, bytes]]:
    if batch.layout == "Canvas":
        # An id that is in no file's name came from the roster, and another roster's ids may be other users'.
        trusted = roster is None or roster.system == "Canvas"
        graded = [
            (s.person, s.total)
            for s in people
            if s.person.id.isdigit()
            and (trusted or any(f"{s.person.id}_" in e.path for e in s.entries.values()))
        ]
    elif roster and roster.system == "Canvas":
        matched = match(roster, [standing.person for standing in people])
        graded = [(member.person, people[index].total) for index, member in matched.items()]
    else:
        return
    rows = [
        ["Student", "ID", "Section", text(batch.title)],
        ["Points Possible", "", "", number(max_total(batch))],
    ]
    for who, total in sorted(graded, key=lambda pair: pair[0].author.casefold()):
        rows.append([text(who.name or who.author), text(who.id), text(who.section), number(total)])
    yield "canvas.csv", sheet(rows)
