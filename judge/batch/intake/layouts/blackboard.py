"""`<assignment>_<user name>_attempt_<time>_<file>`, with a receipt for each attempt."""

import re
from collections.abc import Iterator, Sequence

from judge.batch.intake.download import File
from judge.batch.intake.layouts.claim import Claim, matches
from judge.batch.intake.names import shared_start
from judge.grading.submission import Person

_ATTEMPT = r"(?P<who>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})"
_NAME = re.compile(rf"{_ATTEMPT}(?:_(?P<file>.+)|(?P<receipt>\.txt))?")
RECORDS = re.compile(rf"{_ATTEMPT}\.txt")


def claims(files: Sequence[File]) -> Iterator[Claim]:
    found = list(matches(_NAME, files))
    # Both the assignment's title and a user name may hold "_": the title is what everyone shares.
    title = shared_start([match["who"].split("_")[:-1] for _, match, _ in found])
    people: dict[str, Person] = {}
    for file, match, _ in found:
        username = match["who"].split("_", len(title))[-1]
        people.setdefault(match["who"], Person(username, id=username))
        receipt = (file.data or b"").decode("utf-8-sig", errors="replace") if match["receipt"] else ""
        if named := re.match(r"[^:\n]{1,30}: (.{1,200}) \(([^()\n]+)\)", receipt):
            people[match["who"]] = Person(named[1], named[1], named[2])
    for file, match, inside in found:
        note = "is Blackboard's receipt" if match["receipt"] else ""
        person = people[match["who"]]
        yield Claim(file, person.id, person, inside, match["time"], note=note)
