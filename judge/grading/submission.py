"""The people and submissions that were found in a folder or a download."""

from datetime import datetime

from msgspec import Struct

from judge.languages.source import Source

MAX_SOURCE_BYTES = 1 << 20  # of one file


class Person(Struct, frozen=True):
    author: str  # unique in the batch, and the name shown
    name: str = ""  # as the course system or the roster spells it
    id: str = ""  # the course system's key: a Canvas user id, a Moodle participant id
    email: str = ""
    section: str = ""
    login: str = ""


class Upload(Struct, frozen=True):
    """What the course system recorded about a submission, in the download or in the roster."""

    # The file or folder as the course system named it. Canvas and Moodle match feedback files by it.
    name: str = ""
    # Without `tzinfo` if the course system gives no time zone. It is then the downloader's local time.
    time: datetime | None = None
    late_seconds: int | None = None  # by the course system's own deadline, if it says how late
    due: datetime | None = None  # this person's own deadline in the course system, without a time zone


class Submission(Struct, frozen=True):
    person: Person
    problem: str
    source: Source
    path: str  # of the main file, in the download
    late: bool = False  # the course system's own mark
    upload: Upload = Upload()
    note: str = ""  # how the file was matched to the problem, unless its name says so exactly


class Attention(Struct, frozen=True):
    """Someone whom the grader must look at. They have no score, which is not a zero."""

    person: Person
    problem: str | None
    reason: str
    missing: bool = False  # it is certain that they submitted nothing for this
    files: tuple[str, ...] = ()  # their source files that were not graded, as a ruling would name them
    upload: Upload = Upload()
    nothing_found: bool = False  # the download has no source for this; weaker than `missing`


class Skipped(Struct, frozen=True):
    path: str
    reason: str


class Intake(Struct, frozen=True):
    layout: str  # such as "Canvas"
    submissions: list[Submission]
    attention: list[Attention]
    skipped: list[Skipped]
