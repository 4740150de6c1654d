"""grades.csv: one row for each person."""

from judge.batch.adjust import seconds_late
from judge.batch.standings import Standing, max_total
from judge.grading.policy import Note
from judge.report.gradebooks.marks import Files, Marks
from judge.report.gradebooks.sheet import number, sheet, text

PERSON_HEADINGS = ["author", "name", "id", "email", "section"]


def files(marks: Marks) -> Files:
    batch = marks.batch
    problems = [problem.info.id for problem in batch.problems]
    rows = [
        [
            *PERSON_HEADINGS,
            *map(text, problems),
            "total",
            "max_total",
            "late",
            "notes",
            "submitted",
            "hours_late",
        ]
    ]
    most = number(max_total(batch))
    for standing in sorted(marks.people, key=lambda standing: standing.person.author.casefold()):
        times = [upload.time.isoformat() for upload in standing.uploads if upload.time]
        late_s = max(
            (seconds_late(entry, batch.policy) or 0 for entry in standing.entries.values()), default=0
        )
        rows.append(
            [text(getattr(standing.person, heading)) for heading in PERSON_HEADINGS]
            + [number(standing.scores.get(problem)) for problem in problems]
            + [number(standing.total), most, "late" if standing.late else "", text(_notes(marks, standing))]
            + [max(times, default=""), number(round(late_s / 3600, 2)) if late_s else ""]
        )
    yield "grades.csv", sheet(rows)


def _notes(marks: Marks, standing: Standing) -> str:
    notes = standing.notes + [Note(id, entry.note) for id, entry in standing.entries.items() if entry.note]
    sentences = [note.with_problem() if len(marks.batch.problems) > 1 else note.text for note in notes]
    sentences += [flag.reason for flag in standing.attention]
    sentences += [f"Judge error on {id}." for id, entry in standing.entries.items() if entry.result.error]
    return " ".join(filter(None, [marks.kept_marks.get(standing.person.author), *sentences]))
