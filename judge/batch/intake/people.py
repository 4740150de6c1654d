"""Turns a layout's claims into people, with the roster's help."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.intake.layouts.catalog import SYSTEMS
from judge.batch.intake.layouts.claim import Claim
from judge.batch.intake.names import squashed
from judge.batch.intake.roster import Member, Roster, match, name_orders
from judge.grading.submission import Attention, Person


class Submitter(Struct, frozen=True):
    person: Person
    claims: list[Claim]
    listed: bool = False  # on the roster


def find_people(
    claims: Sequence[Claim], layout: str, roster: Roster | None
) -> tuple[list[Submitter], list[Attention]]:
    """Returns those who submitted, and a flag for each member of the roster who did not."""
    by_key: dict[str, list[Claim]] = {}
    for claim in claims:
        by_key.setdefault(claim.key, []).append(claim)
    submitters = [Submitter(own[0].person, own) for own in by_key.values()]
    if layout == "Moodle":
        submitters = _joined_across_downloads(submitters, roster)
        if roster and roster.system == "Moodle":
            submitters = _groups_as_members(submitters, roster)
    absent: list[Attention] = []
    if roster:
        matched = match(roster, [submitter.person for submitter in submitters])
        submitters = [
            _enrolled(submitter, matched[at], rename=layout in SYSTEMS) if at in matched else submitter
            for at, submitter in enumerate(submitters)
        ]
        absent = _absent(roster, {member.row for member in matched.values()}, submitters)
    people = iter(
        with_unique_authors([each.person for each in submitters] + [each.person for each in absent])
    )
    return (
        [replace(submitter, person=next(people)) for submitter in submitters],
        [replace(flag, person=next(people)) for flag in absent],
    )


def _joined_across_downloads(submitters: list[Submitter], roster: Roster | None) -> list[Submitter]:
    """Joins people by name, because Moodle gives a person a new id in each assignment.

    A name is not joined if two people have it, in one download or on the roster.
    """
    listed = [member.person for member in roster.members] if roster else []
    on_roster = Counter(name for person in listed for name in set(name_orders(person.name)))
    listed_ids = {(person.id, squashed(person.name)) for person in listed}
    by_name: dict[str, list[Submitter]] = {}
    for submitter in submitters:
        by_name.setdefault(submitter.person.name, []).append(submitter)
    joined = []
    for name, namesakes in by_name.items():
        downloads = [download for each in namesakes for download in {claim.download for claim in each.claims}]
        if not name or on_roster[squashed(name)] > 1 or len(set(downloads)) < len(downloads):
            joined += namesakes
        else:
            known = max(namesakes, key=lambda each: (each.person.id, squashed(name)) in listed_ids)
            joined.append(Submitter(known.person, [claim for each in namesakes for claim in each.claims]))
    return joined


def _groups_as_members(submitters: list[Submitter], worksheet: Roster) -> list[Submitter]:
    """Gives a Moodle group's files to each of its members. The column of groups is found by its content."""
    names = Counter(squashed(submitter.person.name) for submitter in submitters)

    def names_found(column: int) -> int:
        return len({squashed(row[column]) for row in worksheet.rows[1:]} & names.keys() - {""})

    column = max(range(1, worksheet.grade_column), key=names_found)
    if column == 1 or not names_found(column):
        return submitters  # the download is named for people
    members: dict[str, list[Member]] = {}
    for member in worksheet.members:
        members.setdefault(squashed(worksheet.rows[member.row][column]), []).append(member)
    people = []
    for group in submitters:
        name = squashed(group.person.name)
        if names[name] > 1 or not name or name not in members:
            # A group's id may equal a participant's, so it is dropped.
            people.append(Submitter(replace(group.person, id=""), group.claims))
            continue
        for member in members[name]:
            person = replace(member.person, section=group.person.name)
            people.append(Submitter(person, [replace(claim, person=person) for claim in group.claims]))
    return people


def _enrolled(submitter: Submitter, member: Member, rename: bool) -> Submitter:
    """Adds what the roster knows: details of the person, and the time of their upload."""
    own, listed = submitter.person, member.person
    author = own.author
    if rename and (listed.name or own.id == listed.id != ""):
        author = listed.author
    details = own.id or listed.id, own.email or listed.email, own.section or listed.section
    person = Person(author, listed.name or own.name, *details, own.login or listed.login)
    # A worksheet describes one assignment. Its times say nothing of a download beside that one.
    one_download = len({claim.download for claim in submitter.claims}) == 1
    described = [
        claim.upload.time is None
        and (claim.person.id == listed.id != "" or (one_download and not claim.problem))
        for claim in submitter.claims
    ]
    claims = [
        replace(
            claim,
            upload=replace(member.upload, name=claim.upload.name),
            late=claim.late or bool(member.upload.late_seconds),
        )
        if is_described
        else claim
        for claim, is_described in zip(submitter.claims, described, strict=True)
    ]
    return Submitter(person, claims, listed=True)


def _absent(roster: Roster, present: set[int], submitters: list[Submitter]) -> list[Attention]:
    unlisted = [each.person for each in submitters if not each.listed]
    by_name = {squashed(person.name or person.author): person.author for person in unlisted}
    flags = []
    for member in roster.members:
        if member.row in present:
            continue
        namesake = next((by_name[name] for name in name_orders(member.person.name) if name in by_name), None)
        if namesake:
            reason = f"On the roster, but submitted nothing, unless the work of {namesake} is theirs."
        elif member.submitted:
            reason = "The roster says that they submitted, but the download holds nothing of theirs."
        elif unlisted:
            reason = "On the roster, but submitted nothing, unless under a name that is not on the roster."
        else:
            reason = "On the roster, but submitted nothing."
        is_certain = not unlisted and not member.submitted
        flags.append(Attention(member.person, None, reason, missing=is_certain, nothing_found=True))
    return flags


def with_unique_authors(people: list[Person]) -> list[Person]:
    """Adds an id, an email or a number to each author that several people share."""
    counts = Counter(person.author for person in people)
    taken = {author for author, count in counts.items() if count == 1}
    numbers: Counter[str] = Counter()
    unique = []
    for person in people:
        author = person.author
        if counts[author] > 1:
            detail = person.id or person.email or person.login
            author = f"{author} ({detail})"
            while not detail or author in taken:
                numbers[person.author] += 1
                detail = f"#{numbers[person.author]}"
                author = f"{person.author} ({detail})"
            taken.add(author)
        unique.append(replace(person, author=author))
    return unique
