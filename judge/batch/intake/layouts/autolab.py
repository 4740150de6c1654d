"""Autolab: `<email>_<version>_<file>`."""

import re
from collections.abc import Iterator, Sequence

from judge.batch.intake.download import File
from judge.batch.intake.layouts.claim import Claim, downloaded_name, matches
from judge.grading.submission import Person, Upload

_NAME = re.compile(r"(?P<email>[^@\s]+@[^@\s_]+)_(?P<version>\d{1,6})_(?P<file>.+)")


def claims(files: Sequence[File]) -> Iterator[Claim]:
    for file, match, inside, at in matches(_NAME, files):
        email = match["email"]
        yield Claim(
            file,
            email.lower(),
            Person(email, email=email),
            inside,
            attempt=match["version"].zfill(6),
            note="is Autolab's feedback" if match["file"].endswith("_autograde.txt") else "",
            upload=Upload(downloaded_name(file, at)),
            download=file.parts[:at],
        )
