"""Everything that a grading leaves under its output folder."""

from pathlib import Path

from judge.grading.result import Batch
from judge.report.gradebooks.export import write_gradebooks
from judge.report.gradebooks.standings import file_names, standings
from judge.report.json import batch_chunks
from judge.report.pages import FEEDBACK_MARK, feedback_page, report_chunks
from judge.report.writing import write_if_changed, write_whole


def write_reports(batch: Batch, out: Path, roster: Path | None = None) -> Path:
    """Writes results.json, the gradebooks, feedback/ and report.html, and returns the report's path."""
    write_whole(out / "results.json", batch_chunks(batch))
    write_gradebooks(batch, out, roster)
    ranking = standings(batch)
    stems = file_names(standing.person.author for standing in ranking)
    names = {author: f"{stem}.html" for author, stem in stems.items()}

    folder = out / "feedback"
    _remove_stale_feedback(folder, set(names.values()))
    for standing in ranking:
        write_if_changed(folder / names[standing.person.author], feedback_page(batch, standing).encode())

    report = out / "report.html"
    write_whole(report, map(str.encode, report_chunks(batch, ranking, names)))
    return report


def _remove_stale_feedback(folder: Path, current: set[str]) -> None:
    """Only pages that we wrote: the folder may hold the grader's own files too."""
    for path in folder.glob("*.html"):
        if path.name not in current and path.is_file():
            with path.open("rb") as file:
                ours = FEEDBACK_MARK.encode() in file.read(512)
            if ours:
                path.unlink(missing_ok=True)
