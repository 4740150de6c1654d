"""What a folder or a download turned out to hold."""

from msgspec import Struct

from judge.languages.source import Source

MAX_SOURCE_BYTES = 1 << 20  # of one file


class Person(Struct, frozen=True):
    author: str  # unique in the batch, and the name shown
    name: str = ""  # as the course system or the roster spells it
    id: str = ""  # the course system's key: a Canvas user id, a Moodle participant id
    email: str = ""
    section: str = ""


class Submission(Struct, frozen=True):
    person: Person
    problem: str
    source: Source
    path: str  # where it lay in the download
    late: bool = False


class Attention(Struct, frozen=True):
    """Someone whom the grader must look at. They have no score, which is not a zero."""

    person: Person
    problem: str | None
    reason: str


class Skipped(Struct, frozen=True):
    path: str
    reason: str


class Intake(Struct, frozen=True):
    layout: str  # such as "Canvas"
    submissions: list[Submission]
    attention: list[Attention]
    skipped: list[Skipped]
