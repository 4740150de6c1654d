"""Writes every gradebook that applies to a batch."""

from pathlib import Path

from judge.batch.intake.roster import read_roster
from judge.grading.result import Batch
from judge.report.gradebooks import canvas, grades, gradescope, junit, moodle
from judge.report.gradebooks.standings import standings
from judge.report.writing import write_if_changed

# Each format yields the names and contents of its files, if it applies; beside it, a pattern for those names.
FORMATS = {
    "grades.csv": grades.files,
    "canvas.csv": canvas.files,
    "moodle.csv": moodle.files,
    "gradescope/*/results.json": gradescope.files,
    "junit.xml": junit.files,
}


def write_gradebooks(batch: Batch, out: Path, roster: Path | None = None) -> None:
    people = standings(batch)
    enrolled = read_roster(roster) if roster else None
    for pattern, files in FORMATS.items():
        stale = set(out.glob(pattern))  # an old grade must not be uploaded by mistake
        for name, content in files(batch, people, enrolled):
            write_if_changed(out / name, content)
            stale.discard(out / name)
        for path in stale:
            path.unlink()
            if path.parent != out and not any(path.parent.iterdir()):
                path.parent.rmdir()
