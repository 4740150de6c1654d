"""A problem's statement, with its samples drawn."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.markdown import Markdown
from rich.text import Text

from judge.problem.model import Problem
from judge.report.samples import drawn_samples
from judge.report.terminal.parts import Indented, Verbatim, one_line, paragraph, section
from judge.report.terminal.result import picture_view
from judge.report.text import printable


def statement_view(problem: Problem) -> Group:
    return Group(*_parts(problem))


def _parts(problem: Problem) -> Iterator[RenderableType]:
    info = problem.info
    yield one_line(info.title, "bold")
    yield one_line(" · ".join(filter(None, [info.id, info.difficulty, ", ".join(info.tags)])), "dim")
    yield Text()
    yield Indented(Markdown(printable(info.statement), hyperlinks=False))
    for number, (sample, picture) in enumerate(drawn_samples(problem), 1):
        yield section(f"Sample {number}", Verbatim(sample.input, ""), note="input")
        yield section(f"Sample {number}", Verbatim(sample.answer, ""), note="output")
        if picture:
            yield picture_view(picture)
        if sample.note:
            yield Group(Text(), paragraph(sample.note))
