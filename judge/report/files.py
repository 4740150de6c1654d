"""Writes the reports, the feedback and the gradebooks of a batch into its output folder."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.core.output import output_folder
from judge.report.feedback import file_names
from judge.report.gradebooks import canvas, feedback_zips, grades, gradescope, junit, moodle
from judge.report.gradebooks.marks import Marks
from judge.report.json import batch_chunks
from judge.report.pages import feedback_page, report_chunks
from judge.report.summary import suspect_tests
from judge.report.upgrade import adopt_old_files

# Each format yields the names and contents of its files, if it applies to the batch.
# Canvas and Moodle come first: they find the marks entered by hand, which all later files mention.
GRADEBOOKS = [canvas.files, moodle.files, grades.files, gradescope.files, junit.files]
SHEETS = ("grades.csv", "canvas.csv", "moodle.csv")


class Written(Struct, frozen=True):
    report: Path
    notices: list[str]  # the batch's own, and those that arose in writing


def write_reports(marks: Marks, out: Path, left: Iterable[str] = ()) -> Written:
    """Writes every file. Feedback of earlier gradings is deleted only for the authors who have `left`."""
    with output_folder(out) as folder:
        notices = [*suspect_tests(marks.batch), *marks.batch.notices, *adopt_old_files(folder)]
        for gradebook in GRADEBOOKS:
            for name, content in gradebook(marks):
                folder.write(name, content)
        pages = {
            author: folder.write(f"feedback/{name}.html", feedback_page(marks.feedback[author]).encode())
            for author, name in file_names(marks.feedback).items()
        }
        links = {author: path.name for author, path in pages.items()}
        for name, content in feedback_zips.files(marks, pages):
            folder.write(name, content)
        folder.remove_stale(*SHEETS, "*-feedback.zip")  # so that old marks are not uploaded by mistake
        gone = file_names(left).values()
        folder.remove(*(f"feedback/{name}.html" for name in gone))
        folder.remove(*(f"gradescope/{name}/results.json" for name in gone))

        notices += marks.notices
        batch = replace(marks.batch, notices=[*notices, *map(str, folder.kept)])
        folder.write("results.json", batch_chunks(batch))
        report = folder.write("report.html", map(str.encode, report_chunks(batch, marks.people, links)))
    return Written(report, [*notices, *map(str, folder.kept)])
