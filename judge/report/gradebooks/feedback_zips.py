"""The zips in which Canvas and Moodle take back a whole class's feedback in one upload."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from judge.batch.standings import Standing
from judge.core.archives import zipped
from judge.languages.catalog import language_of
from judge.report.feedback import feedback_text
from judge.report.gradebooks.marks import Files, Marks

_LEVEL = 1  # the fastest compression, because every regrade packs the whole class again


def files(marks: Marks, pages: Mapping[str, Path]) -> Files:
    """`pages` holds the path of each author's feedback page."""
    if texts := _canvas_files(marks):
        yield "canvas-feedback.zip", zipped(sorted(texts.items()), _LEVEL)
    if paths := _moodle_files(marks, pages):
        yield (
            "moodle-feedback.zip",
            zipped(((name, paths[name].read_bytes()) for name in sorted(paths)), _LEVEL),
        )


def _canvas_files(marks: Marks) -> dict[str, bytes]:
    """Canvas finds the submission by the two ids in a file's name.

    It shows the file under the name of the submitted one, such as sum.py, so the feedback is plain text.
    """
    members = {}
    for standing in marks.people:
        if found := _downloaded_as(standing, r"[^/]*_{id}_\d+_[^/]+"):
            name = found[0] if language_of(found[0]) else f"{found[0]}.txt"
            members[name] = feedback_text(marks.feedback[standing.person.author]).encode()
    return members


def _moodle_files(marks: Marks, pages: Mapping[str, Path]) -> dict[str, Path]:
    """Moodle finds the person by the participant id in a folder's name.

    A group's folder is left out: its id could be taken for another participant's.
    """
    users = Counter(
        name for standing in marks.people for name in {upload.name for upload in standing.uploads}
    )
    members = {}
    for standing in marks.people:
        found = _downloaded_as(standing, r"([^/]*)_{id}_assignsubmission_[a-z]+")
        if found and users[found.string] == 1:
            name = re.sub(r"[_\\]", " ", found[1])  # Moodle takes the id from after the first underscore
            folder = f"{name}_{standing.person.id}_assignsubmission_file"
            members[f"{folder}/feedback.html"] = pages[standing.person.author]
    return members


def _downloaded_as(standing: Standing, pattern: str) -> re.Match[str] | None:
    if not standing.person.id.isdigit():
        return None
    # The id is compared apart from the pattern, so that one compiled pattern serves the whole class.
    general = re.compile(pattern.format(id=r"\d+"))
    names = (upload.name for upload in standing.uploads if f"_{standing.person.id}_" in upload.name)
    return next(filter(None, map(general.match, names)), None)
