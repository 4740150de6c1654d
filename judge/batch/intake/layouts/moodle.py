"""Moodle: `<name>_<participant id>_assignsubmission_<plugin>`, as a folder or before the file's name.

A group's submission has the group's name and id. That of the default group has no id.
"""

import re
from collections.abc import Iterator, Sequence

from judge.batch.intake.download import File
from judge.batch.intake.layouts.claim import Claim, downloaded_name, matches
from judge.grading.submission import Person, Upload

_NAME = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z0-9]+(?:_(?P<file>.*))?")


def claims(files: Sequence[File]) -> Iterator[Claim]:
    for file, match, inside, at in matches(_NAME, files):
        name, id = match["name"], match["id"] or ""
        upload = Upload(downloaded_name(file, at))
        # A group's id may equal a participant's, so the name is part of the key.
        yield Claim(
            file,
            f"{id} {name}",
            Person(name or id, name, id),
            inside,
            upload=upload,
            download=file.parts[:at],
        )
