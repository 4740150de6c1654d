"""What a layout knows about one file."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from judge.batch.intake.download import File
from judge.grading.submission import Person, Upload


class Claim(Struct, frozen=True):
    file: File
    key: str  # equal for all of one person's files, and for nobody else's
    person: Person  # `author` need not be unique yet
    inside: tuple[str, ...]  # the path as its owner named it
    attempt: str | None = ""  # sorts by time; None if the date cannot be read
    late: bool = False
    problem: str | None = None  # if the layout itself tells
    note: str = ""  # for a file that the course system made: what it is
    original: str = ""  # the name before the layout removed a number from it
    upload: Upload = Upload()
    order: int = 0  # higher for a later upload, where the layout has no attempts
    download: tuple[str, ...] = ()  # the folder that holds the course system's files


def matches(
    pattern: re.Pattern[str], files: Sequence[File]
) -> Iterator[tuple[File, re.Match[str], tuple[str, ...], int]]:
    """Yields each file whose path has a part that fits the pattern.

    With it come the outermost such match, the path from the match's group `file` on, and the part's index.
    """
    for file in files:
        for at, part in enumerate(file.parts[:-1] if file.junk else file.parts):
            if match := pattern.fullmatch(part):
                below = file.parts[at + 1 :]
                yield file, match, (match["file"], *below) if match["file"] else below or (part,), at
                break


def downloaded_name(file: File, at: int) -> str:
    """Returns one part of a file's path, as it is in the download."""
    return file.path.rpartition("/")[2] if at == len(file.parts) - 1 else file.parts[at]
