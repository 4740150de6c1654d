"""Brightspace: `<user id>-<folder id> - <name> - <date>`, as a folder or before ` - <file>`.

Some downloads have no space between the name and the next dash.
"""

import re
from collections.abc import Iterator, Sequence

from judge.batch.intake.download import File
from judge.batch.intake.layouts.claim import Claim, downloaded_name, matches
from judge.batch.intake.times import parse_time
from judge.grading.submission import Person, Upload

_DATE = r"(?:(?!- ).)*\d{4}(?:(?! - ).)*"
_NAME = re.compile(rf"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- (?P<date>{_DATE})(?: - (?P<file>.+))?")


def claims(files: Sequence[File]) -> Iterator[Claim]:
    found = list(matches(_NAME, files))
    dates: dict[str, set[str]] = {}
    for _, match, _, _ in found:
        dates.setdefault(match["id"], set()).add(match["date"])
    for file, match, inside, at in found:
        time = parse_time(match["date"])
        only_attempt = len(dates[match["id"]]) == 1
        yield Claim(
            file,
            match["id"],
            Person(match["name"], match["name"], match["id"]),
            inside,
            attempt=time.isoformat() if time else "" if only_attempt else None,
            upload=Upload(downloaded_name(file, at), time),
            download=file.parts[:at],
        )
