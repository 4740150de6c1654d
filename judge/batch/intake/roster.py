"""The class list: any spreadsheet's CSV, a Canvas gradebook export or a Moodle grading worksheet."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from judge.batch.intake.names import squashed, words
from judge.errors import UsageError
from judge.grading.submission import Attention, Person

MAX_ROSTER_MIB = 64

# Each field's headings, best first, without case, spaces or punctuation.
_HEADINGS = {
    "name": ["name", "fullname", "studentname", "student", "candidate", "candidatename", "author"],
    "first": ["firstname", "givenname", "first", "forename"],
    "last": ["lastname", "surname", "familyname", "last"],
    "id": ["id", "userid", "studentid", "sid", "idnumber", "studentnumber", "studentno", "orgdefinedid"],
    "login": ["username", "login", "loginid", "sisloginid", "netid", "githubusername", "github"],
    "email": ["email", "emailaddress", "mail"],
    "section": ["section", "sections", "group", "class"],
}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


class Member(Struct, frozen=True):
    person: Person
    row: int  # in the roster's `rows`
    login: str = ""


class Roster(Struct, frozen=True):
    members: list[Member]
    rows: list[list[str]]  # as they were, from the headings on
    system: str = ""  # "Canvas" or "Moodle", where the file is that system's own
    grade_column: int = 0  # of a Moodle worksheet; the next holds the maximum


def read_roster(path: Path, encoding: str | None = None) -> Roster:
    if not path.is_file():
        raise UsageError(f"The roster {path} is not a file.")
    if path.stat().st_size > MAX_ROSTER_MIB << 20:
        raise UsageError(f"The roster {path} is larger than the limit of {MAX_ROSTER_MIB} MiB.")
    text = path.read_bytes().decode("utf-8-sig", errors="surrogateescape")
    if re.search("[\0\udc80-\udcff]", text):
        hint = 'Save it as "CSV UTF-8". Excel\'s plain "CSV", "Unicode Text" and workbook are other formats.'
        raise UsageError(f"The roster {path} is not UTF-8 text.", hint)
    try:
        tables = [_table(text, delimiter) for delimiter in ",;\t|"]
    except csv.Error as error:
        raise UsageError(f"The roster {path} cannot be read as CSV: {error}.") from None
    # A title may lie above the headings, so the row and the delimiter that explain the most are taken.
    starts = [(rows, at) for rows in tables for at in range(min(len(rows), 20))]
    if worksheet := next(filter(None, (_moodle_worksheet(rows[at:]) for rows, at in starts)), None):
        return worksheet
    rows, at = max(starts, key=lambda start: len(_columns(start[0][start[1]])), default=(tables[0], 0))
    if not rows or not _columns(rows[at]).keys() - {"section"}:
        hint = "One of its first rows must have a heading such as Name, First name, Last name, ID or Email."
        raise UsageError(f"The roster {path} has no headings that say who is who.", hint)
    if {"maximumgrade", "gradecanbechanged"} & set(map(squashed, rows[at])):
        hint = "Download it again and leave it unchanged. Its grades must be points, not on a scale."
        raise UsageError(
            f"{path} looks like a Moodle worksheet, but its rows or columns do not fit one.", hint
        )
    roster = _class_list(rows[at:], path)
    if not roster.members:
        raise UsageError(f"The roster {path} lists nobody.")
    return roster


def _table(text: str, delimiter: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    return [row for row in rows if any(map(str.isalnum, "".join(row)))]


def _columns(headings: list[str]) -> dict[str, int]:
    found = [squashed(heading[:100]) for heading in headings]
    best = {field: next((h for h in known if h in found), None) for field, known in _HEADINGS.items()}
    return {field: found.index(heading) for field, heading in best.items() if heading}


def _tidy(cell: str) -> str:
    """Spreadsheets keep an id's leading zeros by writing ="007" or '007."""
    return " ".join(re.sub(r"""^="(.*)"$|^'(?=\d)""", r"\1", cell.strip()).split())


def _class_list(rows: list[list[str]], path: Path) -> Roster:
    columns = _columns(rows[0])
    from_canvas = rows[0][:2] == ["Student", "ID"] and "SIS Login ID" in rows[0]
    members: dict[object, Member] = {}
    for at, row in enumerate(rows[1:], 1):
        if any(cell.strip() for cell in row[len(rows[0]) :]):
            hint = "Put quotation marks around a name that holds the delimiter."
            raise UsageError(f"The roster {path} has more cells than headings in the row of {row[0]}.", hint)
        if any(re.search(r"[\r\n].*[,;\t]", row[column]) for column in columns.values() if column < len(row)):
            raise UsageError(
                f"The roster {path} has a quotation mark that is not closed, near {row[0][:30]!r}."
            )
        cell = dict.fromkeys(_HEADINGS, "") | {f: _tidy(row[c]) for f, c in columns.items() if c < len(row)}
        name = cell["name"] or f"{cell['first']} {cell['last']}".strip()
        if cell["name"] and bool(cell["first"]) != bool(cell["last"]):  # "Name" beside "Surname"
            name = f"{cell['first'] or name} {cell['last'] or name}"
        author = name or cell["login"] or cell["email"] or cell["id"]
        if author and row != rows[0] and name != "Points Possible" and not (from_canvas and not cell["id"]):
            person = Person(author, name, cell["id"].removesuffix(".0"), cell["email"], cell["section"])
            # Someone listed twice is one person only if more than a name says so.
            identity = (name, cell["id"], cell["email"], cell["login"])
            members.setdefault(identity if any(identity[1:]) else at, Member(person, at, cell["login"]))
    return Roster(list(members.values()), rows, "Canvas" if from_canvas else "")


def _moodle_worksheet(rows: list[list[str]]) -> Roster | None:
    """Its headings are in the teacher's language, so it is known by its shape."""
    width, body = len(rows[0]), rows[1:]
    if width < 6 or not body or any(len(row) != width for row in body) or re.search(r"\d", rows[0][0]):
        return None
    ids = [re.fullmatch(r"(\D{6,}|\D*[^\x00-\x7f]\D*)(\d+)", row[0].strip()) for row in body]
    if not all(ids) or not rows[0][1].strip():
        return None

    def holds_maximum(column: int) -> bool:
        values = {row[column].strip() for row in body}
        grades = {row[column - 1].strip() for row in body} - {""}
        return len(values) == 1 and all(_NUMBER.fullmatch(value) for value in values | grades)

    maximum = next((column for column in range(width - 2, 2, -1) if holds_maximum(column)), None)
    if maximum is None:
        return None
    members = []
    for at, (row, id) in enumerate(zip(body, filter(None, ids), strict=True), 1):
        name = _tidy(row[1] if maximum > 3 else id[1])  # blind marking leaves the names out
        email = next((cell.strip() for cell in row[2:maximum] if "@" in cell), "")
        members.append(Member(Person(name or id[0], name, id[2], email), at))
    return Roster(members, rows, "Moodle", maximum - 1)


def match(roster: Roster, people: Sequence[Person]) -> dict[int, Member]:
    """Each person's member, by the person's index. What fits two people or two members decides nothing."""
    matched: dict[int, Member] = {}

    def pair(
        of_person: Callable[[Person], Iterable[str]],
        of_member: Callable[[Member], Iterable[str]],
        fits: Callable[[Person, Person], bool] = lambda *_: True,
    ) -> None:
        taken = {member.row for member in matched.values()}
        by_key: dict[str, list[Member]] = {}
        for member in roster.members:
            for key in set(of_member(member)) - {""} if member.row not in taken else ():
                by_key.setdefault(key, []).append(member)
        suitors: dict[Member, list[int]] = {}
        for index, person in enumerate(people):
            found = {member for key in of_person(person) for member in by_key.get(key, [])[:2]}
            if index not in matched and len(found) == 1 and fits(person, (member := found.pop()).person):
                suitors.setdefault(member, []).append(index)
        matched.update({indexes[0]: member for member, indexes in suitors.items() if len(indexes) == 1})

    # The roster's ids may be of another kind than the download's, so names must not contradict them.
    # Canvas's own are always user ids, where a Moodle download may carry a group's.
    pair(
        lambda person: [person.id],
        lambda member: [member.person.id],
        lambda person, listed: roster.system == "Canvas" or _names_agree(person, listed),
    )
    same_ids = bool(matched)
    pair(lambda person: [person.email.lower()], lambda member: [member.person.email.lower()])
    pair(lambda person: [person.author.lower(), person.id.lower() * (not person.id.isdigit())], _handles)
    pair(
        lambda person: [squashed(person.name or person.author)],
        lambda member: _rotations(member.person.name),
        lambda person, listed: not (same_ids and person.id and listed.id),
    )
    return matched


def _handles(member: Member) -> list[str]:
    email = member.person.email.lower()
    return [member.login.lower(), member.person.id.lower(), email, email.partition("@")[0]]


def _rotations(name: str) -> list[str]:
    """The family name may come first or last, and Canvas writes it all as one word."""
    parts = words(name)[:8]
    return ["".join(parts[at:] + parts[:at]) for at in range(len(parts))]


def _names_agree(one: Person, other: Person) -> bool:
    """Either may have a middle name or a group's name more, or be missing."""
    pairs = ((one.name, other.name), (other.name, one.name))
    return any(all(word in squashed(whole) for word in words(part)) for part, whole in pairs)


def enrol(roster: Roster, people: Sequence[Person], rename: bool) -> tuple[list[Person], list[Attention]]:
    """The people with what the roster adds to them, and the members who are not among them."""
    matched = match(roster, people)
    enriched = list(people)
    for index, member in matched.items():
        own, listed = people[index], member.person
        enriched[index] = Person(
            (listed.name or own.author) if rename else own.author,
            listed.name or own.name,
            own.id or listed.id,
            own.email or listed.email,
            listed.section,
        )
    present = {member.row for member in matched.values()}
    unlisted = {
        squashed(who.name or who.author): who.author for at, who in enumerate(people) if at not in matched
    }
    absent = []
    for member in roster.members:
        if member.row not in present:
            namesake = next(
                (unlisted[key] for key in _rotations(member.person.name) if key in unlisted), None
            )
            doubt = f", unless the work of {namesake} is theirs" if namesake else ""
            absent.append(Attention(member.person, None, f"On the roster, but submitted nothing{doubt}."))
    return enriched, absent
