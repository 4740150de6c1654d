"""The practiser's screens: the list of problems, hints, and a mock interview."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.table import Column
from rich.text import Text

from judge.practice.progress import Progress, next_up
from judge.report.practice import clock, help_words
from judge.report.terminal.parts import Indented, left, one_line, paragraph, right, section, table
from judge.report.text import printable
from judge.report.wording import points

if TYPE_CHECKING:
    from judge.languages.source import Source
    from judge.practice.records import Interview
    from judge.practice.review import Advice, Answer, Review

_DIFFICULTY_STYLES = {"easy": "green", "medium": "yellow", "hard": "red"}
_MARKS = {"new": ("·", "dim"), "tried": ("●", "yellow"), "solved": ("✓", "green")}
_WIDE_COLUMNS = 110


def list_view(progress: Sequence[Progress], width: int) -> Group:
    """Lists the problems. A narrow terminal gets no titles, since the ids say much the same."""
    wide = width >= _WIDE_COLUMNS
    rows: list[list[Text | str]] = [
        [
            Text(*_MARKS[problem.status]),
            one_line(problem.id, "bold"),
            *[problem.title] * wide,
            _difficulty(problem.difficulty),
            _standing(problem),
            _cut_to_fit(one_line(", ".join(problem.tags), "dim")),
        ]
        for problem in progress
    ]
    titles = [left("Title", 36)] * wide
    columns = [left(), left("Problem"), *titles, left("Level"), left("Progress"), Column("Tags")]
    solved = sum(problem.status == "solved" for problem in progress)
    footer = Text(f"{solved} of {len(progress)} solved.", "bold")
    if upcoming := next_up(progress):
        footer = Text.assemble(footer, " Next: ", one_line(f"judge show {upcoming.id}", "cyan"))
    return Group(table(columns, rows), Text(), footer)


def commands_view(commands: dict[str, str]) -> Group:
    """Lists the commands to try next, each with what it does."""
    rows = [(one_line(command, "cyan"), one_line(does, "dim")) for command, does in commands.items()]
    return Group(Text(), table([left(), Column()], rows, header=False))


def hints_view(hints: Sequence[str], total: int) -> Group:
    from judge.report.terminal.statement import Prose

    texts = (Indented(Prose(hint)) for hint in hints)
    return Group(*(section(f"Hint {number} of {total}", text) for number, text in enumerate(texts, 1)))


def source_view(source: Source) -> Group:
    from rich.syntax import Syntax

    from judge.languages.catalog import languages

    colouring = Syntax("", languages()[source.language].lexer, theme="ansi_dark")
    texts = (printable(content.decode("utf-8-sig", "replace")).rstrip() for content in source.files.values())
    return Group(*map(colouring.highlight, texts))


def clock_view(interview: Interview, now: float) -> Group:
    left_s = interview.seconds_left(now)
    state = f"{clock(left_s)} left." if left_s else "It is over: `judge interview` gives its report."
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
        rows = [(f"{len(slip.attempts)}×", slip.title) for slip in review.mistakes]
        yield section("Mistakes", table([right(), Column()], rows, header=False))
    if advice:
        steps = [(one_line(it.problem, "cyan"), it.reason) for it in advice]
        yield section("Practise next", table([left(), Column()], steps, header=False))
    elif not review.seconds_left:
        yield section("Practise next", paragraph("Every problem is solved. Try another language."))


def _answer_row(answer: Answer) -> list[Text | str]:
    after_s = answer.solved_after_s
    return [
        Text(*_MARKS["solved" if after_s is not None else "tried" if answer.attempts else "new"]),
        one_line(answer.question.id, "bold"),
        _difficulty(answer.question.difficulty),
        str(len(answer.attempts)),
        "–" if after_s is None else clock(after_s),
        help_words(answer.help) or "–",
    ]


def _cut_to_fit(text: Text) -> Text:
    text.no_wrap = True
    return text


def _difficulty(difficulty: str | None) -> Text:
    return Text(difficulty, _DIFFICULTY_STYLES[difficulty]) if difficulty else Text("–", "dim")


def _standing(problem: Progress) -> Text:
    if problem.status == "tried":
        return Text(f"{points(problem.best_score)}/{points(problem.max_score)}", "yellow")
    return Text("solved", "green") if problem.status == "solved" else Text("–", "dim")
