"""Writes every gradebook that applies to a batch."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.grading.result import Batch
from judge.intake.roster import read_roster
from judge.report.gradebooks import canvas, grades, gradescope, junit, moodle
from judge.report.gradebooks.standings import standings

# Each format yields the names and contents of its files, if it applies; beside it, a pattern for those names.
FORMATS = {
    "grades.csv": grades.files,
    "canvas.csv": canvas.files,
    "moodle.csv": moodle.files,
    "gradescope/*/results.json": gradescope.files,
    "junit.xml": junit.files,
}


def write_gradebooks(batch: Batch, out: Path, roster: Path | None = None) -> list[Path]:
    """Returns what `out` now holds of them: a file or a folder for each format."""
    people = standings(batch)
    enrolled = read_roster(roster) if roster else None
    written: dict[Path, None] = {}
    for pattern, files in FORMATS.items():
        stale = set(out.glob(pattern))  # an old grade must not be uploaded by mistake
        for name, content in files(batch, people, enrolled):
            path = out / name
            if path not in stale or path.read_bytes() != content:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(path, [content])
            stale.discard(path)
            written[out / name.partition("/")[0]] = None
        for path in stale:
            path.unlink()
    return list(written)


def write_whole(path: Path, chunks: Iterable[bytes]) -> None:
    """A reader, or a second grading, sees the old file or the new one, never a part."""
    draft = path.with_name(f".{os.getpid()}.{path.name}.part")
    try:
        with draft.open("wb", buffering=1 << 16) as file:
            file.writelines(chunks)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
