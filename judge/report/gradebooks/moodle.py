"""moodle.csv: the teacher's own grading worksheet, with its grades and feedback comments filled in."""

import html
import re

from judge.core.cache import digest_of
from judge.report.feedback import summary_lines
from judge.report.gradebooks.marks import Files, Marks, number_in
from judge.report.gradebooks.sheet import sheet, text


def files(marks: Marks) -> Files:
    roster = marks.roster
    if not roster or roster.system != "Moodle":
        return
    # Moodle imports the last column as it stands, so the teacher's comments there get no apostrophe.
    rows = [roster.rows[0]] + [[*map(text, row[:-1]), row[-1]] for row in roster.rows[1:]]
    for member, standing in marks.enrolled():
        row, cell = rows[member.row], f"moodle/{member.person.id}"
        maximum = row[roster.grade_column + 1]
        grade = None
        if standing.total is not None:
            grade = f"{marks.scaled(standing.total, number_in(maximum) or 0):.2f}"
            grade = grade.replace(".", ",") if "," in maximum else grade
        if not marks.may_mark(cell, standing, row[roster.grade_column], grade) or standing.pending:
            continue
        if standing.excused and (old := row[roster.grade_column]):
            author = standing.person.author
            marks.notices.append(f"{author} is excused, but has {old} in Moodle. Clear that mark there.")
        row[roster.grade_column] = grade or row[roster.grade_column]
        # If comments are off, the last column is a date or a dash, which is never empty and so is kept.
        lines = summary_lines(marks.feedback[standing.person.author])
        comment = "".join(f"<p>{html.escape(line, quote=False)}</p>" for line in lines)
        if marks.may_write(f"{cell}/comment", _digest(row[-1]), _digest(comment)):
            row[-1] = comment
    yield "moodle.csv", sheet(rows)


def _digest(comment: str) -> str:
    """Identifies a comment by its words, since Moodle may give it back with other markup."""
    words = re.findall(r"\w", html.unescape(re.sub(r"<[^<>]*>", "", comment)))
    return digest_of("".join(words)) if comment.strip() else ""
