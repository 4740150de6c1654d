"""What every gradebook is made from, and which marks in a roster may be replaced."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from judge.batch.intake.roster import Member, Roster, match
from judge.batch.standings import Standing, max_total, standings
from judge.grading.result import Batch
from judge.report.feedback import Feedback, feedback_for

Files = Iterator[tuple[str, bytes]]  # each name under the output folder, with its content


class Marks:
    def __init__(
        self,
        batch: Batch,
        roster: Roster | None = None,
        column: str | None = None,
        exported: set[tuple[str, str]] | None = None,
    ) -> None:
        self.batch = batch
        self.roster = roster
        self.column = column  # of a Canvas roster, as the user named it
        self._written: defaultdict[str, set[str]] = defaultdict(set)  # by cell
        for cell, value in exported or ():
            self._written[cell].add(value)
        self.people = standings(batch)
        self.notices: list[str] = []
        self.kept_marks: dict[str, str] = {}  # by author: a sentence on the mark that was entered by hand

    @property
    def exported(self) -> set[tuple[str, str]]:
        """Each cell, with every value from a grading that the course system may still hold."""
        return {(cell, value) for cell, values in self._written.items() for value in values}

    @cached_property
    def feedback(self) -> dict[str, Feedback]:
        """Each person's feedback, by author."""
        return {standing.person.author: feedback_for(self.batch, standing) for standing in self.people}

    def enrolled(self) -> list[tuple[Member, Standing]]:
        """Returns the roster's members who are in the batch, in the roster's order."""
        matched = match(self.roster, [standing.person for standing in self.people]) if self.roster else {}
        pairs = [(member, self.people[index]) for index, member in matched.items()]
        return sorted(pairs, key=lambda pair: pair[0].row)

    def scaled(self, total: float, maximum: float) -> float:
        """Returns a total on a course system's own scale."""
        most = max_total(self.batch)
        return round(total / most * maximum, 2) if most and maximum else total

    def may_write(self, cell: str, present: str, new: str | None) -> bool:
        """Whether a roster's cell is empty or holds what a grading wrote. If so, `new` is recorded."""
        written = self._written[cell]
        if present and present not in written:
            return False
        if present == new:
            written.clear()  # the upload has arrived, so an older value that comes back was entered by hand
        if new is not None:
            written.add(new)
        return True

    def may_mark(self, cell: str, standing: Standing, present: str, new: str | None) -> bool:
        """Whether a mark may be written. One that was entered by hand is kept, and both sides are told."""
        author, mark = standing.person.author, present.strip()
        system = self.roster.system if self.roster else "the roster"
        differs = bool(mark) and (new is None or _plain(new) != _plain(mark))
        was_written = new is not None and _plain(new) in self._written[cell]
        if self.may_write(cell, _plain(mark), new and _plain(new)):
            if (
                differs and was_written
            ):  # either the last sheet was not uploaded, or the mark was changed back
                self.notices.append(
                    f"{author} has {mark} in {system}, as an older grading gave. The upload makes it {new}. "
                    f"If you entered {mark} by hand, add a ruling."
                )
            return True
        if differs:
            ours = f" This grading gives {new}." if new else ""
            self.notices.append(f"Kept the mark {mark} that {author} has in {system}.{ours}")
            self.kept_marks[author] = f"The mark that counts is {mark}, as the grader entered it in {system}."
            self.feedback[author] = replace(self.feedback[author], kept_mark=self.kept_marks[author])
        return False


def number_in(cell: str) -> float | None:
    """Reads a number as the course systems write it: the last point or comma starts the decimals."""
    whole, point, decimals = "".join(cell.split()).replace(",", ".").rpartition(".")
    try:
        number = float(whole.replace(".", "") + point + decimals)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _plain(mark: str) -> str:
    """Spells 7, 7.00 and 7,0 alike."""
    number = number_in(mark)
    return mark.strip().upper() if number is None else f"{number:.2f}"
