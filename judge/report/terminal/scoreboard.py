"""Shows a batch in the terminal. Long lists are cut here, and are whole in the HTML report."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from rich.console import Group, RenderableType
from rich.table import Column
from rich.text import Text

from judge.batch.standings import Standing, max_total, standings
from judge.core.text import listing
from judge.grading.result import Batch, Entry
from judge.report.copy_groups import copy_groups
from judge.report.fixes import group_by_fix
from judge.report.summary import (
    ProblemSummary,
    group_by_mistake,
    is_sparse,
    needing_attention,
    ranks,
    summarise,
)
from judge.report.terminal.parts import (
    Verbatim,
    left,
    one_line,
    paragraph,
    right,
    section,
    table,
    verdict_text,
    wrapping,
)
from judge.report.wording import counted, language_name, percent, points
from judge.verdict import Verdict

MAX_PEOPLE = 40
MAX_ROWS = 10
MAX_PROBLEM_COLUMNS = 3
MAX_LISTED_SUBMISSIONS = 160
NAME_WIDTH = 26

Row = Sequence[Text | str]


def scoreboard_view(batch: Batch, report: Path | None = None) -> Group:
    return Group(*_parts(batch, report))


def _parts(batch: Batch, report: Path | None) -> Iterator[RenderableType]:
    ranking, summaries = standings(batch), summarise(batch)
    sizes = [counted(len(batch.entries), "submission"), counted(len(ranking), "author")]
    sizes += [counted(len(summaries), "problem")] if len(summaries) > 1 else []
    yield Text("  ").join([one_line(batch.title, "bold"), Text(" · ".join(sizes), "dim")])

    if is_sparse(batch):
        most = max(3, MAX_LISTED_SUBMISSIONS // len(summaries))
        most = len(batch.entries) if len(batch.entries) <= MAX_LISTED_SUBMISSIONS else most
        yield from (_submissions(summary, most) for summary in summaries if summary.entries)
    elif batch.entries:
        yield _people(batch, ranking)
        yield from _common_mistakes(batch)
        yield from _common_fixes(batch)
    if batch.entries:
        yield _problems(summaries)
    yield from _notices(batch)

    yield Text()
    reused = f", {batch.reused:,} unchanged" if batch.reused else ""
    yield one_line(f"Read as {batch.layout}.", "dim")
    yield Text(f"Judged {counted(batch.judged, 'distinct source')}{reused}, in {batch.seconds:.1f} s.", "dim")
    if any(entry.result.isolation == "none" for entry in batch.entries):
        yield Text("Submissions ran with no sandbox.", "yellow")
    if report:
        yield Verbatim(f"Report: {report}", "")


def _listing(
    title: str, columns: list[Column], rows: Sequence[Row], count: int, note: str = "", style: str = "bold"
) -> Group:
    """Returns a table of the first rows, and says how many of `count` are left out."""
    rest = [paragraph(f"… and {count - len(rows):,} more in the report", "dim")] if count > len(rows) else []
    header = any(column.header for column in columns)
    return section(title, table(columns, rows, header), *rest, note=note, style=style)


def _submissions(summary: ProblemSummary, most: int) -> Group:
    columns = [left(), left(), left(), right(), left()]
    for column, width in zip(columns, (24, 10, 3, 5, 28), strict=True):
        column.width = width  # so that the problems' tables line up
    rows = [
        (entry.person.author, language_name(entry.result.language), *_mark(entry), _mistake(entry))
        for entry in summary.entries[:most]
    ]
    return _listing(summary.problem.info.id, columns, rows, len(summary.entries), summary.problem.info.title)


def _mark(entry: Entry) -> tuple[Text, str]:
    return verdict_text(entry.result.verdict), points(entry.result.score)


def _mistake(entry: Entry) -> Text:
    notes = ["late" if entry.late else "", (entry.result.mistake or "").replace("-", " ")]
    return one_line(", ".join(filter(None, notes)), "dim")


def _people(batch: Batch, ranking: list[Standing]) -> Group:
    ids = [problem.info.id for problem in batch.problems]
    columns = [right("#"), left("Author", NAME_WIDTH)]
    if len(ids) == 1:
        columns += [left("Language"), left(), right("Score"), wrapping()]
    elif len(ids) <= MAX_PROBLEM_COLUMNS:
        columns += [
            *(Column(one_line(id), justify="right", overflow="fold") for id in ids),
            right("Total"),
            left(),
        ]
    else:
        columns += [wrapping("Problems"), right("Solved"), right("Total"), left()]
    shown = ranking if len(ranking) <= MAX_PEOPLE else ranking[:MAX_ROWS]
    places = ranks(standing.total for standing in ranking)
    rows = [
        (str(place or ""), standing.person.author, *_person_cells(standing, ids))
        for place, standing in zip(places, shown, strict=False)
    ]
    key = " (✓ accepted, ✗ not, ! no score, · nothing handed in)" if len(ids) > MAX_PROBLEM_COLUMNS else ""
    return _listing("Scoreboard", columns, rows, len(ranking), f"out of {points(max_total(batch))}{key}")


def _person_cells(standing: Standing, ids: list[str]) -> Row:
    entries = [standing.entries.get(id) for id in ids]
    total = Text("EX" if standing.excused else points(standing.total), "bold")
    if len(ids) == 1:
        if not (entry := entries[0]):
            return "", "", total, Text("needs attention" if standing.pending else "not judged", "dim")
        return (
            language_name(entry.result.language),
            verdict_text(entry.result.verdict),
            total,
            _mistake(entry),
        )
    late = Text("late" if standing.late else "", "dim")
    if len(ids) <= MAX_PROBLEM_COLUMNS:
        return *(_cell(standing, id) for id in ids), total, late
    flagged = {item.problem for item in standing.attention}
    marks = Text().join(_symbol(entry, id in flagged) for id, entry in zip(ids, entries, strict=True))
    return marks, f"{marks.plain.count('✓')}/{len(ids)}", total, late


def _cell(standing: Standing, problem: str) -> Text:
    if problem in standing.excused_problems:
        return Text("EX")
    if entry := standing.entries.get(problem):
        verdict, score = _mark(entry)
        return Text.assemble(verdict, f" {score:>3}")
    return Text(points(standing.scores[problem])) if problem in standing.scores else Text("·", "dim")


def _symbol(entry: Entry | None, flagged: bool) -> Text:
    if entry is None:
        return Text("!", "blue") if flagged else Text("·", "dim")
    verdict = entry.result.verdict
    return Text({Verdict.AC: "✓", Verdict.JE: "!"}.get(verdict, "✗"), verdict_text(verdict).style)


def _common_mistakes(batch: Batch) -> Iterator[Group]:
    shared = [group for group in group_by_mistake(batch) if group.diagnosed and len(group.entries) > 1]
    rows = [
        (f"{len(group.entries):,}×", _about(batch, group.title, group.entries[0].result.problem))
        for group in shared[:5]
    ]
    if rows:
        yield _listing("Common mistakes", [right(), wrapping()], rows, len(shared))


def _common_fixes(batch: Batch) -> Iterator[Group]:
    groups = group_by_fix(batch)
    rows = [
        (f"{len(group.entries):,}×", _about(batch, group.title, group.entries[0].result.problem))
        for group in groups[:5]
    ]
    if rows:
        yield _listing("Common fixes", [right(), wrapping()], rows, len(groups))


def _about(batch: Batch, text: str, problem: str | None) -> str:
    return f"{text} ({problem})" if problem and problem not in text and len(batch.problems) > 1 else text


def _problems(summaries: list[ProblemSummary]) -> Group:
    rows = [
        (
            summary.problem.info.id,
            f"{summary.accepted:,}/{len(summary.entries):,}",
            percent(summary.accepted, len(summary.entries)),
            points(summary.mean),
            points(summary.median),
            _histogram(summary.bands),
        )
        for summary in summaries
    ]
    columns = [
        left("", NAME_WIDTH),
        right("Accepted"),
        right(),
        right("Mean"),
        right("Median"),
        left("0 to full"),
    ]
    return _listing("Problems", columns, rows, len(rows))


def _histogram(bands: list[int]) -> Text:
    tallest = max(bands)
    return Text("".join("▁▂▃▄▅▆▇█"[7 * count // tallest] if count else "·" for count in bands), "cyan")


def _notices(batch: Batch) -> Iterator[Group]:
    """Yields what the grader should look at. It comes last, so that it stays on the screen."""
    about = partial(_about, batch)
    if batch.skipped:
        rows: list[Row] = [(item.path, item.reason) for item in batch.skipped[:MAX_ROWS]]
        yield _listing("Files not graded", [wrapping(), wrapping()], rows, len(batch.skipped))
    if batch.adjustments:
        several = len(batch.problems) > 1
        rows = [
            (
                item.person.author,
                " ".join(note.with_problem() if several else note.text for note in item.notes),
            )
            for item in batch.adjustments[:MAX_ROWS]
        ]
        yield _listing(
            "Rulings and deadlines", [left("", NAME_WIDTH), wrapping()], rows, len(batch.adjustments)
        )
    if batch.moved:
        rows = [
            (about(move.author, move.problem), points(move.before), "→", points(move.after))
            for move in batch.moved[:MAX_ROWS]
        ]
        columns = [wrapping(), right(), left(), right()]
        yield _listing("Scores that moved", columns, rows, len(batch.moved), "since the last grading")
    if groups := copy_groups(batch):
        rows = [(percent(g.similarity, 1), about(listing(g.names()), g.problem)) for g in groups[:MAX_ROWS]]
        yield _listing("Likely copies", [right(), wrapping()], rows, len(groups), "no score is changed")
    if attention := needing_attention(batch):
        rows = [(item.person.author, about(item.reason, item.problem)) for item in attention[: 2 * MAX_ROWS]]
        columns = [left("", NAME_WIDTH), wrapping()]
        note = "no score, which is not a zero; the report has rulings to paste"
        yield _listing("Needs attention", columns, rows, len(attention), note, "bold yellow")
    if batch.notices:
        rows = [(notice,) for notice in batch.notices[: 2 * MAX_ROWS]]
        yield _listing("Please check", [wrapping()], rows, len(batch.notices), style="bold yellow")
