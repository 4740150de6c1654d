"""The Jinja environment behind every page: reports, feedback, and the practice site."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import sha256
from itertools import groupby
from operator import attrgetter, countOf
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from msgspec import msgpack

from judge.core.templates import CompiledTemplates
from judge.grading.result import TestResult
from judge.grading.view import view
from judge.pictures import draw
from judge.pictures.picture import Picture
from judge.report import wording
from judge.report.fixes import diff_lines, fix_hint
from judge.report.highlight import highlighted
from judge.report.plot import growth_sentence, plot_of
from judge.report.prose import markdown
from judge.report.summary import notable_tests, peaks
from judge.report.text import printable

TEMPLATES = Path(__file__).parent / "templates"
STATIC = Path(__file__).parent / "static"


@cache
def environment(*template_folders: Path) -> Environment:
    """Returns the Jinja environment. Templates in the given folders may extend and import the report's."""
    jinja = Environment(
        loader=FileSystemLoader([*template_folders, TEMPLATES]),
        bytecode_cache=CompiledTemplates("pages"),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(
        points=wording.points,
        duration=wording.duration,
        memory=wording.memory,
        counted=wording.counted,
        percent=wording.percent,
        language_and_style=wording.language_and_style,
        language_name=wording.language_name,
        isolation_name=wording.isolation_name,
        markdown=markdown,
        with_code=_with_code,
    )
    jinja.globals.update(
        asset=asset,
        highlighted=highlighted,
        script_digest=_script_digest,
        maze_svg=_maze_svg,
        maze_legend=draw.legend,
        plot_of=plot_of,
        growth_sentence=growth_sentence,
        fix_hint=fix_hint,
        diff_lines=diff_lines,
        headline=wording.headline,
        group_outcome=wording.group_outcome,
        view=view,
        peaks=peaks,
        test_rows=_test_rows,
    )
    return jinja


@cache
def asset(*names: str) -> Markup:
    """Our stylesheets or scripts, joined, to put inside a page."""
    return Markup("".join((STATIC / name).read_text("utf-8") for name in names))


def _as_text(value: object) -> object:
    """Makes visible the characters that hide or reorder text, which HTML escaping lets through."""
    return printable(value) if type(value) is str and not value.isprintable() else value


def _with_code(sentence: str) -> Markup:
    """Escapes a sentence, and shows its text in backticks as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(sentence)))))


@cache
def _script_digest(script: str) -> str:
    return "sha256-" + b64encode(sha256(script.encode()).digest()).decode()


def _maze_svg(picture: Picture) -> Markup:
    return _drawn(msgpack.encode(picture))


@lru_cache(maxsize=512)
def _drawn(packed_picture: bytes) -> Markup:
    """Draws a picture as SVG. It is cached, because a class fails on the same few inputs."""
    return Markup(draw.svg(msgpack.decode(packed_picture, type=Picture)))


def _test_rows(tests: Iterable[TestResult]) -> Markup:
    """Returns the table rows of the tests. A template's loop is too slow for a large report."""
    rows = []
    for name, group in groupby(tests, attrgetter("group")):
        ran = list(group)
        listed = notable_tests(ran)
        rows += [
            f"{_test_cells(test.name, test.verdict)}<td>{test.cpu_ms:.1f}<td>{test.memory_kib / 1024:.1f}"
            for test in listed
        ]
        if others := len(ran) - len(listed):
            passed = countOf(map(attrgetter("verdict"), ran), "AC") - sum(it.verdict == "AC" for it in listed)
            outcome = "all passed" if passed == others else f"{passed} passed"
            rows.append(f"<tr><td colspan=4>{others} more in {escape(printable(name))}: {outcome}")
    return Markup("".join(rows))


@lru_cache(maxsize=4096)
def _test_cells(name: str, verdict: str) -> str:
    return f"<tr><td>{escape(printable(name))}<td class={verdict}>{verdict}"
