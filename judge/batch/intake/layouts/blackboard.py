"""Blackboard: `<assignment>_<user name>_attempt_<time>_<file>`, with a receipt for each attempt."""

import re
from collections.abc import Iterator, Sequence

from judge.batch.intake.download import File
from judge.batch.intake.layouts.claim import Claim, downloaded_name, matches
from judge.batch.intake.names import shared_start
from judge.batch.intake.times import parse_time
from judge.grading.submission import Person, Upload

_ATTEMPT = r"(?P<who>.+?)_attempt_(?P<date>\d{4}-\d\d-\d\d)-(?P<clock>\d\d-\d\d-\d\d)"
_NAME = re.compile(rf"{_ATTEMPT}(?:_(?P<file>.+)|(?P<receipt>\.txt))?")
RECORDS = re.compile(rf"{_ATTEMPT}\.txt")


def claims(files: Sequence[File]) -> Iterator[Claim]:
    found = list(matches(_NAME, files))
    # Both the assignment's title and a user name may hold "_". The title is what a download's names share.
    starts: dict[tuple[str, ...], list[list[str]]] = {}
    for file, match, _, at in found:
        starts.setdefault(file.parts[:at], []).append(match["who"].split("_")[:-1])
    title_words = {download: len(shared_start(names)) for download, names in starts.items()}
    people: dict[str, Person] = {}
    for file, match, _, at in found:
        username = match["who"].split("_", title_words[file.parts[:at]])[-1]
        people.setdefault(match["who"], Person(username, id=username))
        receipt = (file.data or b"").decode("utf-8-sig", errors="replace") if match["receipt"] else ""
        if named := re.match(r"[^:\n]{1,30}: (.{1,200}) \(([^()\n]+)\)", receipt):
            people[match["who"]] = Person(named[1], named[1], named[2])
    for file, match, inside, at in found:
        time = f"{match['date']} {match['clock'].replace('-', ':')}"
        yield Claim(
            file,
            people[match["who"]].id,
            people[match["who"]],
            inside,
            attempt=time,
            note="is Blackboard's receipt" if match["receipt"] else "",
            upload=Upload(downloaded_name(file, at), parse_time(time)),
            download=file.parts[:at],
        )
