"""`<user id>-<folder id> - <name> - <date>`, as a folder or before ` - <file>`."""

import re
from collections.abc import Iterator, Sequence

from judge.batch.intake.download import File
from judge.batch.intake.layouts.claim import Claim, matches
from judge.grading.submission import Person

_NAME = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<date>(?:(?! - ).)*\d{4}(?:(?! - ).)*)(?: - (?P<file>.+))?"
)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATE = re.compile(
    rf"(?:(?P<before>\d\d?) )?(?P<month>{'|'.join(_MONTHS)})\w*\.?(?(before)| (?P<after>\d\d?)),? "
    r"(?P<year>\d{4}),?\s(?P<hour>\d\d?)[:_.]?(?P<minute>\d\d)\s?(?:(?P<half>[ap])\.?m\.?)?"
)


def claims(files: Sequence[File]) -> Iterator[Claim]:
    found = list(matches(_NAME, files))
    dates: dict[str, set[str]] = {}
    for _, match, _ in found:
        dates.setdefault(match["id"], set()).add(match["date"])
    for file, match, inside in found:
        attempt = _sortable(match["date"]) if len(dates[match["id"]]) > 1 else ""
        yield Claim(file, match["id"], Person(match["name"], match["name"], match["id"]), inside, attempt)


def _sortable(date: str) -> str | None:
    """Not strptime: that follows this machine's locale, and the download does not."""
    if not (at := _DATE.fullmatch(date.lower())):
        return None
    hour = int(at["hour"]) % 12 + 12 * (at["half"] == "p") if at["half"] else int(at["hour"])
    month, day = _MONTHS.index(at["month"]) + 1, int(at["before"] or at["after"])
    return f"{at['year']}-{month:02}-{day:02} {hour:02}:{at['minute']}"
