"""Gradescope: `submission_<n>/` folders, beside a file that lists their owners."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct, field

from judge.batch.intake.download import File
from judge.batch.intake.layouts.claim import Claim
from judge.batch.intake.times import parse_time
from judge.errors import UsageError
from judge.grading.submission import Person, Upload

RECORDS = re.compile(r"submission_metadata\.yml")


class _Submitter(Struct):
    name: str = field(name=":name", default="")
    sid: str = field(name=":sid", default="")
    email: str = field(name=":email", default="")


class _Record(Struct):
    submitters: list[_Submitter] = field(name=":submitters", default_factory=list)
    created_at: str = field(name=":created_at", default="")


def claims(files: Sequence[File]) -> Iterator[Claim]:
    found = (file for file in files if RECORDS.fullmatch(file.parts[-1]))
    if not (metadata := min(found, key=lambda file: len(file.parts), default=None)):
        return
    top = metadata.parts[:-1]
    folders = _folders(files, top)
    if 2 * sum(map(len, folders.values())) < sum(not file.junk for file in files) - 1:
        return  # it is somebody's own file of that name
    records = _records(metadata)
    for folder in folders | records:
        missing = File("/".join((*top, folder)), (*top, folder, ""), skip="is missing from the export")
        yield from _claims(folders.get(folder, [missing]), records.get(folder, _Record()), top, folder)


def _folders(files: Sequence[File], top: tuple[str, ...]) -> dict[str, list[File]]:
    folders: dict[str, list[File]] = {}
    for file in files:
        below = file.parts[len(top) :]
        if file.parts[: len(top)] == top and below and re.fullmatch(r"submission_\d+", below[0]):
            folders.setdefault(below[0], []).append(file)
    return folders


def _claims(files: list[File], record: _Record, top: tuple[str, ...], folder: str) -> Iterator[Claim]:
    """Gives a submission's files to each member of its team."""
    upload = Upload(folder, parse_time(record.created_at))
    for who in record.submitters or [_Submitter()]:
        person = Person(who.name or who.email or folder, who.name, who.sid, who.email)
        key = who.email or who.sid or f"{folder} {who.name}"
        for file in files:
            inside = file.parts[len(top) + 1 :] or (folder,)
            yield Claim(file, key, person, inside, record.created_at, upload=upload, download=top)


def _records(metadata: File) -> dict[str, _Record]:
    import yaml

    try:
        # Every scalar stays text, so an id keeps its leading zeros, and Ruby's tags do no harm.
        loaded = yaml.load(metadata.data or b"", getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return msgspec.convert(loaded, dict[str, _Record])
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        reason = metadata.refusal or f"cannot be read: {error}"
        raise UsageError(
            f"{metadata.path} {reason}", "Export the submissions from Gradescope again."
        ) from None
