"""`<name>_<participant id>_assignsubmission_<plugin>`, as a folder or before the file's name."""

import re
from collections.abc import Iterator, Sequence

from judge.batch.intake.download import File
from judge.batch.intake.layouts.claim import Claim, matches
from judge.grading.submission import Person

_NAME = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z0-9]+(?:_(?P<file>.*))?")


def claims(files: Sequence[File]) -> Iterator[Claim]:
    for file, match, inside in matches(_NAME, files):
        person = Person(match["name"] or match["id"], match["name"], match["id"])
        # A group's id may equal a participant's, so the name is part of the key.
        yield Claim(file, f"{person.id} {person.name}", person, inside)
