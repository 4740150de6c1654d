"""The list of problems. It is drawn without Rich's console, whose import would take longer than the rest."""

import shlex
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from typer import style

from judge.practice.progress import Progress, by_topic, next_up
from judge.report.text import printable
from judge.report.wording import points

DIFFICULTY_STYLES = {"easy": "green", "medium": "yellow", "hard": "red"}
MARKS = {"new": ("·", "dim"), "tried": ("●", "yellow"), "solved": ("✓", "green")}
_WIDE_COLUMNS = 120


class _Span(NamedTuple):
    text: str
    style: str = ""  # "bold", "dim" or a colour


def list_lines(everything: Sequence[Progress], shown: Sequence[Progress], width: int) -> Iterator[str]:
    """Lists the `shown` problems by topic. A narrow terminal gets no titles: the ids say much the same."""
    widths = [max(map(cell_len, column)) for column in zip(*map(_names, shown), strict=True)]
    widths = widths if width >= _WIDE_COLUMNS else widths[:1]
    shown_ids = {problem.id for problem in shown}
    for topic in by_topic(everything):
        if rows := [_row(problem, widths) for problem in topic.problems if problem.id in shown_ids]:
            colour = "green" if topic.solved == len(topic.problems) else "dim"
            count = _Span(f"  {topic.solved}/{len(topic.problems)}", colour)
            heading = [_Span(_one_line(topic.name), "bold"), count]
            yield from (_joined(_cut(line, width)) for line in [heading, *rows, []])
    solved = sum(problem.status == "solved" for problem in shown)
    footer = [_Span(f"{solved} of {len(shown)} solved.", "bold")]
    if upcoming := next_up(shown):
        footer += [_Span(" Next: "), _Span(_one_line(f"judge show {shlex.quote(upcoming.id)}"), "cyan")]
    yield _joined(footer)


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _names(problem: Progress) -> tuple[str, str]:
    return _one_line(problem.id), _one_line(problem.title)


def _row(problem: Progress, name_widths: Sequence[int]) -> list[_Span]:
    level = _Span(problem.difficulty or "–", DIFFICULTY_STYLES.get(problem.difficulty or "", "dim"))
    cells = [*map(_Span, _names(problem)[: len(name_widths)]), level, _standing(problem)]
    row = [_Span("  "), _Span("↻", "cyan") if problem.due else _Span(*MARKS[problem.status]), _Span(" ")]
    for cell, width in zip(cells, [*name_widths, len("medium"), len("99/100")], strict=True):
        row += [cell, _Span(" " * (max(width - cell_len(cell.text), 0) + 2))]
    return [*row, _Span(_one_line(", ".join(problem.tags)), "dim")] if problem.tags else row[:-1]


def _standing(problem: Progress) -> _Span:
    if problem.due:
        return _Span("due", "cyan")
    if problem.status == "tried":
        return _Span(f"{points(problem.best_score)}/{points(problem.max_score)}", "yellow")
    return _Span("solved", "green") if problem.status == "solved" else _Span("–", "dim")


def _cut(line: Sequence[_Span], width: int) -> Sequence[_Span]:
    """Ends a line that is too long with an ellipsis."""
    if sum(cell_len(span.text) for span in line) <= width:
        return line
    kept: list[_Span] = []
    room = width - 1
    for span in line:
        if cell_len(span.text) > room:
            return [*kept, _Span(f"{set_cell_size(span.text, room)}…", span.style)]
        kept.append(span)
        room -= cell_len(span.text)
    return kept


def _joined(line: Sequence[_Span]) -> str:
    return "".join(map(_styled, line))


def _styled(span: _Span) -> str:
    if span.style == "bold":
        return style(span.text, bold=True)
    if span.style == "dim":
        return style(span.text, dim=True)
    return style(span.text, fg=span.style) if span.style else span.text
