"""Building blocks for screens. Users' text must go through `plain`, so that it is never read as markup."""

from collections.abc import Iterable

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.table import Column, Table
from rich.text import Text

from judge.report.text import printable
from judge.verdict import Verdict

VERDICT_STYLES = {
    Verdict.AC: "green",
    Verdict.WA: "red",
    Verdict.TLE: "yellow",
    Verdict.MLE: "yellow",
    Verdict.OLE: "yellow",
    Verdict.RE: "magenta",
    Verdict.CE: "cyan",
    Verdict.JE: "blue",
}
INDENT = "  "
LONGEST_LINE = 156  # two rows of a terminal: enough for a compiler's message


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def one_line(text: str, style: str = "") -> Text:
    """Puts text on one line, since in a table a line break would look like another row."""
    return plain(" ".join(text.split()), style)


def verdict_text(verdict: Verdict) -> Text:
    return Text(verdict.value, VERDICT_STYLES[verdict])


class Verbatim:
    """Lines that are neither wrapped nor padded, so that they can be copied."""

    def __init__(self, text: str, indent: str = INDENT) -> None:
        self.lines = printable(text).removesuffix("\n").split("\n")
        self.indent = indent

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        return [Segment(f"{self.indent}{line}\n" if line else "\n") for line in self.lines]


def excerpt(text: str, first_lines: int, last_lines: int = 0) -> Verbatim:
    """Shortens a program's output. It can keep the last lines, where a crash is described."""
    lines = text.removesuffix("\n").split("\n")
    if (left_out := len(lines) - first_lines - last_lines) > 1:
        lines[first_lines : first_lines + left_out] = [f"… {left_out:,} more lines"]
    cut = [line if len(line) <= LONGEST_LINE else line[: LONGEST_LINE - 1] + "…" for line in lines]
    return Verbatim("\n".join(cut))


class Indented:
    """Like Rich's Padding, but with no spaces at the ends of lines."""

    def __init__(self, content: RenderableType) -> None:
        self.content = content

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        inner = options.update_width(options.max_width - len(INDENT))
        for line in console.render_lines(self.content, inner, pad=False):
            while line and not line[-1].text.strip():
                line.pop()
            if line:
                yield from (Segment(INDENT), *line[:-1], Segment(line[-1].text.rstrip(), line[-1].style))
            yield Segment.line()


def section(title: str, *content: RenderableType, note: str = "", style: str = "bold") -> Group:
    heading = Text.assemble(one_line(title, style), "  " if note else "", one_line(note, "dim"))
    return Group(Text(), heading, *content)


def paragraph(text: str, style: str = "") -> Indented:
    return Indented(plain(text, style))


def table(columns: Iterable[Column], rows: Iterable[Iterable[Text | str]], header: bool = True) -> Indented:
    grid = Table(*columns, box=None, pad_edge=False, header_style="dim", show_header=header)
    for row in rows:
        grid.add_row(*(one_line(cell) if isinstance(cell, str) else cell for cell in row))
    return Indented(grid)


def left(title: str = "", max_width: int | None = None) -> Column:
    """A column of one line a row, cut where it is too long."""
    return Column(one_line(title), no_wrap=True, max_width=max_width)


def right(title: str = "") -> Column:
    return Column(one_line(title), no_wrap=True, justify="right")


def wrapping(title: str = "") -> Column:
    return Column(one_line(title), overflow="fold")
