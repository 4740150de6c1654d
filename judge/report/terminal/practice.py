"""The practice screens: the next problem, help, and a mock interview."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Column
from rich.text import Text

from judge.practice.progress import Progress, coming_back, next_up
from judge.report.practice import clock, help_words, repeat_reason, repeat_time, why_next
from judge.report.terminal.parts import Indented, left, one_line, paragraph, right, section, table
from judge.report.terminal.problem_list import DIFFICULTY_STYLES, MARKS
from judge.report.text import printable

if TYPE_CHECKING:
    from judge.languages.source import Source
    from judge.practice.records import Interview
    from judge.practice.review import Advice, Answer, Review

_MAX_REPEATS = 5


def next_view(progress: Sequence[Progress]) -> Group:
    """Shows the problem to solve now and why, then the ones that will come back."""
    parts: list[RenderableType]
    if upcoming := next_up(progress):
        name = shlex.quote(upcoming.id)
        facts = " · ".join(filter(None, [upcoming.id, upcoming.difficulty, upcoming.topic]))
        commands = {
            f"judge show {name}": "read the problem",
            f"judge start {name}": "write a file to start from",
        }
        parts = [
            one_line(upcoming.title, "bold"),
            one_line(facts, "dim"),
            Text(),
            paragraph(why_next(upcoming)),
        ]
    else:
        commands = {"judge interview": "practise against the clock"}
        parts = [Text("All solved, and nothing is due.", "bold")]
    parts.append(commands_view(commands))
    if later := [problem for problem in coming_back(progress) if problem is not upcoming]:
        rows = [(it.id, repeat_time(it), one_line(repeat_reason(it), "dim")) for it in later[:_MAX_REPEATS]]
        note = f"the first {len(rows)} of {len(later)}" if len(rows) < len(later) else ""
        parts.append(section("Coming back", table([left(), left(), Column()], rows, header=False), note=note))
    return Group(*parts)


def commands_view(commands: dict[str, str]) -> Group:
    """Lists the commands to try next, each with what it does."""
    return Group(Text(), _Commands(commands)) if commands else Group()


class _Commands:
    """Never cuts or wraps a command, so that it can be copied. If space is short, its meaning goes below."""

    def __init__(self, commands: dict[str, str]) -> None:
        self._rows = [
            (one_line(command, "cyan"), one_line(does, "dim")) for command, does in commands.items()
        ]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        column = max(command.cell_len for command, _ in self._rows) + 2
        fits = all(2 + column + does.cell_len <= options.max_width for _, does in self._rows)
        for command, does in self._rows:
            gap = " " * (column - command.cell_len) if fits else "\n      "
            yield from Text.assemble("  ", command, gap, does).render(console, end="\n")


def editorial_view(title: str, editorial: str) -> Group:
    from judge.report.terminal.statement import Prose

    return Group(one_line(f"Editorial: {title}", "bold"), Text(), Indented(Prose(editorial)))


def hints_view(hints: Sequence[str], total: int) -> Group:
    from judge.report.terminal.statement import Prose

    texts = (Indented(Prose(hint)) for hint in hints)
    return Group(*(section(f"Hint {number} of {total}", text) for number, text in enumerate(texts, 1)))


def source_view(source: Source) -> Group:
    from rich.syntax import Syntax

    from judge.languages.catalog import languages
    from judge.languages.encodings import source_text

    colouring = Syntax("", languages()[source.language].lexer, theme="ansi_dark")
    texts = (printable(source_text(source.language, text)).rstrip() for text in source.files.values())
    return Group(*map(colouring.highlight, texts))


def clock_view(interview: Interview, now: float) -> Group:
    left_s = interview.seconds_left(now)
    running = f"{clock(left_s)} left. Diagnoses and fixes are hidden until it ends."
    state = running if left_s else "It is over: `judge interview` gives its report."
    return Group(Text(), Text.assemble(("Mock interview  ", "bold"), state))


def review_view(review: Review, advice: Sequence[Advice] = ()) -> Group:
    return Group(*_review_parts(review, advice))


def _review_parts(review: Review, advice: Sequence[Advice]) -> Iterator[RenderableType]:
    solved = f"{review.solved} of {len(review.answers)} solved"
    if review.seconds_left:
        heading, facts = f"{clock(review.seconds_left)} left", f"mock interview · {solved}"
    else:
        heading = "The interview is over" if review.interview.stopped_at else "Time is up"
        facts = f"{solved} in {clock(review.seconds_used)}"
    yield Text.assemble((heading, "bold"), "  ", (facts, "dim"))
    yield Text()
    columns = left(), left("Problem"), left("Level"), right("Attempts"), right("Solved at"), left("Help")
    yield table(columns, map(_answer_row, review.answers))
    if review.mistakes and not review.seconds_left:
        rows = [(f"{len(it.attempts)}×", it.title) for it in review.mistakes]
        yield section("Mistakes", table([right(), Column()], rows, header=False))
    if advice:
        steps = [(one_line(it.problem, "cyan"), it.reason) for it in advice]
        yield section("Practise next", table([left(), Column()], steps, header=False))
    elif not review.seconds_left:
        yield section("Practise next", paragraph("Every problem is solved. Try another language."))


def _answer_row(answer: Answer) -> list[Text | str]:
    after_s = answer.solved_after_s
    return [
        Text(*MARKS["solved" if after_s is not None else "tried" if answer.attempts else "new"]),
        one_line(answer.question.id, "bold"),
        _difficulty(answer.question.difficulty),
        str(len(answer.attempts)),
        "–" if after_s is None else clock(after_s),
        help_words(answer.help) or "–",
    ]


def _difficulty(difficulty: str | None) -> Text:
    return Text(difficulty, DIFFICULTY_STYLES[difficulty]) if difficulty else Text("–", "dim")
