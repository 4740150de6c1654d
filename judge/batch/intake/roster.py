"""Reads the class list, and matches people to it.

A roster is any spreadsheet of people, a Canvas gradebook export, or a Moodle grading worksheet.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from judge.batch.intake import worksheet
from judge.batch.intake.names import squashed, words
from judge.batch.intake.tables import Table, read_tables
from judge.batch.intake.times import parse_time
from judge.errors import UsageError
from judge.grading.submission import Person, Upload

# Each field's headings, best first, without case, spaces or punctuation.
_HEADINGS = {
    "name": ["name", "fullname", "studentname", "student", "candidate", "candidatename", "author"],
    "first": ["firstname", "givenname", "first", "forename"],
    "last": ["lastname", "surname", "familyname", "last"],
    "id": ["id", "userid", "studentid", "sid", "idnumber", "studentnumber", "studentno", "orgdefinedid"],
    "login": ["githubusername", "github", "username", "login", "loginid", "sisloginid", "netid"],
    "email": ["email", "emailaddress", "mail"],
    "identifier": ["rosteridentifier", "identifier"],  # GitHub Classroom's: an email, an id or a name
    "section": ["section", "sections", "group", "class"],
    "time": ["submissiontimestamp", "submissiontime", "submittedat"],
}
_NAMING_FIELDS = {"name", "first", "last", "id", "login", "email"}
_MAX_TITLE_ROWS = 20


class Member(Struct, frozen=True):
    person: Person
    row: int  # in the roster's `rows`
    upload: Upload = Upload()
    submitted: bool = False  # the roster says so


class Roster(Struct, frozen=True):
    members: list[Member]
    rows: Table  # as in the file, starting with the headings
    system: str = ""  # "Canvas" or "Moodle", if that system wrote the file
    grade_column: int = 0  # of a Moodle worksheet; the next holds the maximum


def read_roster(path: Path, encoding: str | None = None) -> Roster:
    """Reads a roster. `encoding` is used if the file is not UTF-8, UTF-16 or a workbook."""
    # A title may lie above the headings, so each of the first rows is tried.
    tables = read_tables(path, encoding)
    candidates = [table[at:] for table in tables for at in range(min(len(table), _MAX_TITLE_ROWS))]
    for rows in candidates:
        if grades := worksheet.grade_column(rows):
            listed = enumerate(worksheet.participants(rows, grades), 1)
            members = [Member(person, row, upload, submitted) for row, (person, upload, submitted) in listed]
            return Roster(members, rows, "Moodle", grades)
    rows = max(candidates, key=lambda rows: len(_columns(rows[0])), default=[[]])
    if {"maximumgrade", "gradecanbechanged"} & set(map(squashed, rows[0])):
        hint = "Leave its columns as downloaded. Each grade must be a number or empty, and not on a scale."
        raise UsageError(
            f"{path} looks like a Moodle worksheet, but its rows or columns do not fit one.", hint
        )
    if not _columns(rows[0]).keys() & _NAMING_FIELDS:
        hint = "One of its first rows must have a heading such as Name, First name, Last name, ID or Email."
        raise UsageError(f"The roster {path} has no headings that say who is who.", hint)
    roster = _class_list(rows, path)
    if not roster.members:
        raise UsageError(f"The roster {path} lists nobody.")
    return roster


def _columns(headings: list[str]) -> dict[str, int]:
    found = [squashed(heading[:100]) for heading in headings]
    best = {field: next((h for h in known if h in found), None) for field, known in _HEADINGS.items()}
    return {field: found.index(heading) for field, heading in best.items() if heading}


def _tidy(cell: str) -> str:
    """Removes extra spaces, and the marks with which a spreadsheet keeps leading zeros: ="007" or '007."""
    return " ".join(re.sub(r"""^="(.*)"$|^'(?=\d)""", r"\1", cell.strip()).split())


def _class_list(rows: Table, path: Path) -> Roster:
    columns = _columns(rows[0])
    from_canvas = _is_canvas_export(rows)
    members: dict[object, Member] = {}
    for at, row in enumerate(rows[1:], 1):
        _check_row(row, len(rows[0]), columns.values(), path)
        cells = dict.fromkeys(_HEADINGS, "") | {f: _tidy(row[c]) for f, c in columns.items() if c < len(row)}
        person = _person(cells)
        is_heading = row == rows[0] or person.name == "Points Possible" or (from_canvas and not person.id)
        if person.author and not is_heading:
            # Two rows are one person only if more than a name says so.
            keys = (person.id, person.email, person.login)
            time = parse_time(cells["time"]) if cells["time"] else None
            member = Member(person, at, Upload(time=time), submitted=time is not None)
            members.setdefault((person.name, *keys) if any(keys) else at, member)
    return Roster(list(members.values()), rows, "Canvas" if from_canvas else "")


def _is_canvas_export(rows: Table) -> bool:
    headings = [squashed(heading) for heading in rows[0]]
    return "id" in headings and ("sisloginid" in headings or bool(points_row(rows[:4])))


def points_row(rows: Table) -> list[str]:
    """Returns the row of a Canvas export that has each assignment's points, or an empty one."""
    return next((row for row in rows[1:] if "Points Possible" in map(_tidy, row)), [])


def _check_row(row: list[str], width: int, used: Iterable[int], path: Path) -> None:
    if any(cell.strip() for cell in row[width:]):
        hint = "Put quotation marks around a name that holds the delimiter."
        raise UsageError(f"The roster {path} has more cells than headings in the row of {row[0]}.", hint)
    if any(re.search(r"[\r\n].*[,;\t]", row[column]) for column in used if column < len(row)):
        raise UsageError(f"The roster {path} has a quotation mark that is not closed, near {row[0][:30]!r}.")


def _person(cells: dict[str, str]) -> Person:
    if identifier := cells["identifier"]:
        field = "email" if "@" in identifier else "id" if re.search(r"\d", identifier) else "name"
        cells = cells | {field: cells[field] or identifier}
    name, first, last = cells["name"], cells["first"], cells["last"]
    if not name or bool(first) != bool(last):  # "Name" beside "Surname" is the first name
        name = f"{first or name} {last or name}".strip()
    id, email, login = cells["id"].removesuffix(".0"), cells["email"], cells["login"]
    return Person(name or login or email or id, name, id, email, cells["section"], login)


def match(roster: Roster, people: Sequence[Person]) -> dict[int, Member]:
    """Returns each person's member, by the person's index. A key that fits several matches nobody."""
    matched: dict[int, Member] = {}

    def pair(
        of_person: Callable[[Person], Iterable[str]],
        of_member: Callable[[Person], Iterable[str]],
        fits: Callable[[Person, Member], bool] = lambda *_: True,
    ) -> None:
        taken = {member.row for member in matched.values()}
        by_key: dict[str, list[Member]] = {}
        for member in roster.members:
            for key in set(of_member(member.person)) - {""} if member.row not in taken else ():
                by_key.setdefault(key, []).append(member)
        candidates: dict[Member, list[int]] = {}
        for index, person in enumerate(people):
            found = {member for key in of_person(person) for member in by_key.get(key, [])[:2]}
            if index not in matched and len(found) == 1 and fits(person, member := found.pop()):
                candidates.setdefault(member, []).append(index)
        matched.update({indexes[0]: member for member, indexes in candidates.items() if len(indexes) == 1})

    def same_kind_of_id(person: Person, member: Member) -> bool:
        """A roster's ids may be of another kind than the download's, so the names must agree too."""
        if roster.system == "Moodle" and _names_agree(person.name, roster.rows[member.row][0]):
            return True  # under blind marking, the download calls everyone "Participant"
        return roster.system == "Canvas" or _names_agree(person.name, member.person.name)

    pair(lambda person: [person.id], lambda listed: [listed.id], same_kind_of_id)
    same_ids = bool(matched)
    pair(lambda person: [person.email.lower()], lambda listed: [listed.email.lower()])
    pair(_own_handles, handles)
    pair(
        lambda person: [squashed(person.name or person.author)],
        lambda listed: name_orders(listed.name),
        lambda person, member: not (same_ids and person.id and member.person.id),
    )
    return matched


def _own_handles(person: Person) -> list[str]:
    return [person.author.lower(), person.login.lower(), "" if person.id.isdigit() else person.id.lower()]


def handles(listed: Person) -> list[str]:
    """Returns what a listed person's file may be named, other than their name."""
    email = listed.email.lower()
    return [listed.login.lower(), listed.id.lower(), email, email.partition("@")[0]]


def name_orders(name: str) -> list[str]:
    """Returns a name as one word, with each of its words first. The family name may come first or last."""
    parts = words(name)[:8]
    return ["".join(parts[at:] + parts[:at]) for at in range(len(parts))]


def _names_agree(one: str, other: str) -> bool:
    """Whether one name holds all words of the other, as when it adds a middle name. An empty name agrees."""
    pairs = ((one, other), (other, one))
    return any(all(word in squashed(whole) for word in words(part)) for part, whole in pairs)
