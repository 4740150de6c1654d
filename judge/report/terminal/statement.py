"""A problem's statement, with its samples drawn."""

from collections.abc import Iterator

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.markdown import Markdown
from rich.text import Text
from rich.theme import Theme

from judge.problem.interface import Problem
from judge.report.samples import drawn_samples
from judge.report.terminal.parts import Indented, Verbatim, one_line, paragraph, section
from judge.report.terminal.result import picture_view
from judge.report.text import printable


class Prose:
    """Markdown. Without colour, code keeps its backticks: a maze's `.` or `#` would pass for punctuation."""

    def __init__(self, text: str) -> None:
        self.text = printable(text)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        markdown = Markdown(self.text, hyperlinks=False)
        if console.color_system is None or console.no_color:
            for token in (child for block in markdown.parsed for child in block.children or ()):
                if token.type == "code_inline":
                    token.content = f"`{token.content}`"
        with console.use_theme(Theme({"markdown.code": "bold cyan", "markdown.h2": "bold"}, inherit=False)):
            return list(console.render(markdown, options))


def statement_view(problem: Problem) -> Group:
    return Group(*_parts(problem))


def _parts(problem: Problem) -> Iterator[RenderableType]:
    info = problem.info
    yield one_line(info.title, "bold")
    yield one_line(" · ".join(filter(None, [info.id, info.difficulty, ", ".join(info.tags)])), "dim")
    yield Text()
    yield Indented(Prose(info.statement))
    for number, (sample, picture) in enumerate(drawn_samples(problem), 1):
        yield section(f"Sample {number}", Verbatim(sample.input, ""), note="input")
        yield section(f"Sample {number}", Verbatim(sample.answer, ""), note="output")
        if picture:
            yield picture_view(picture)
        if sample.note:
            yield Group(Text(), paragraph(sample.note))
