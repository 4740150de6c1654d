"""What a layout says of a file."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from judge.batch.intake.download import File
from judge.grading.submission import Person


class Claim(Struct, frozen=True):
    file: File
    key: str  # equal for all of one person's files, and for nobody else's
    person: Person  # `author` need not be unique yet
    inside: tuple[str, ...]  # the path as its owner named it
    attempt: str | None = ""  # sorts by time; None where the date cannot be read
    late: bool = False
    problem: str | None = None  # where the layout itself tells
    note: str = ""  # for the system's own files: what it is
    original: str = ""  # the name before the layout tidied it


def matches(
    pattern: re.Pattern[str], files: Sequence[File]
) -> Iterator[tuple[File, re.Match[str], tuple[str, ...]]]:
    """Each file with the outermost part of its path that fits, and the path from the group `file` on."""
    for file in files:
        for at, part in enumerate(file.parts[: len(file.parts) - file.junk]):
            if match := pattern.fullmatch(part):
                inside = (match["file"],) * bool(match["file"]) + file.parts[at + 1 :]
                yield file, match, inside or (part,)
                break
