"""A problem's statement, with its samples drawn."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from markdown_it.token import Token
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.markdown import Markdown
from rich.text import Text
from rich.theme import Theme

from judge.problem.interface import Info, Problem
from judge.problem.markdown import parser_for, picture_name, picture_note
from judge.report.samples import drawn_samples
from judge.report.terminal.parts import Indented, Verbatim, one_line, section
from judge.report.terminal.result import picture_view
from judge.report.text import printable


class Prose:
    """A statement's Markdown. Maths, superscripts and pictures are written as plain text."""

    def __init__(self, text: str) -> None:
        self.text = printable(text)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        colour = console.color_system is not None and not console.no_color
        markdown = Markdown("", hyperlinks=False)
        markdown.parsed = list(_simplified(parser_for(self.text).parse(self.text), colour))
        with console.use_theme(Theme({"markdown.code": "bold cyan", "markdown.h2": "bold"}, inherit=False)):
            return list(console.render(markdown, options))


def _simplified(tokens: Iterable[Token], colour: bool) -> Iterator[Token]:
    """Replaces the tokens that Rich would drop with text."""
    remaining = iter(tokens)
    for token in remaining:
        if token.type == "math_block":
            yield from (
                Token("paragraph_open", "p", 1),
                _text(_formula(token)),
                Token("paragraph_close", "p", -1),
            )
        elif token.type.startswith("math_"):
            yield _text(_formula(token))
        elif token.type in ("sup_open", "sub_open"):
            yield _text(_script(token, remaining))
        elif token.type == "image":
            yield _text(picture_note(token.content, picture_name(token.attrs["src"])))
        elif token.type == "code_inline" and not colour:  # a maze's `.` or `#` would pass for punctuation
            yield _text(f"`{token.content}`")
        elif token.tag != "u":
            yield token.copy(children=list(_simplified(token.children or (), colour)))


def _text(text: str) -> Token:
    return Token("text", "", 0, content=printable(text))


def _formula(token: Token) -> str:
    from judge.report.maths import plain_text

    return plain_text(token.content)


def _script(opening: Token, remaining: Iterator[Token]) -> str:
    """Reads up to the closing tag."""
    from judge.report.maths import script

    inside = takewhile(lambda token: token.level > opening.level, remaining)
    return script("^" if opening.tag == "sup" else "_", "".join(t.content for t in _simplified(inside, True)))


def statement_view(problem: Problem, info: Info | None = None) -> Group:
    """Shows the statement. `info` replaces the problem's own, such as to hide its tags."""
    return Group(*_parts(problem, info or problem.info))


def _parts(problem: Problem, info: Info) -> Iterator[RenderableType]:
    yield one_line(info.title, "bold")
    yield one_line(
        " · ".join(filter(None, [info.id, info.difficulty, info.topic, ", ".join(info.tags)])), "dim"
    )
    yield Text()
    yield Indented(Prose(info.statement))
    for number, (sample, picture) in enumerate(drawn_samples(problem), 1):
        if sample.call and problem.function:
            (arguments, result), signature = sample.call, problem.function.signature
            outcome = f"{signature.result} becomes" if signature.result else "returns"
            call = Verbatim(f"{arguments}\n{outcome} {result}", "")
            yield section(
                f"Sample {number}", call, note="as a class" if signature.methods else "as a function"
            )
        yield section(f"Sample {number}", Verbatim(sample.input, ""), note="input")
        yield section(f"Sample {number}", Verbatim(sample.answer, ""), note="output")
        if picture:
            yield picture_view(picture)
        if sample.note:
            yield Group(Text(), Indented(Prose(sample.note)))
