"""Renders a statement's Markdown as HTML that can neither run a script nor fetch anything."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import lru_cache
from html import escape
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from markupsafe import Markup

from judge.problem.markdown import PICTURE_TYPES, parser_for, picture_name, picture_note
from judge.report.text import printable

if TYPE_CHECKING:
    from markdown_it.token import Token


def markdown(text: str, pictures: Mapping[str, bytes] | None = None) -> Markup:
    """Maths becomes MathML, and `pictures` are put inside the page. Any other picture is only named."""
    return _rendered(text, tuple((pictures or {}).items()))


@lru_cache(maxsize=32)
def _rendered(text: str, pictures: tuple[tuple[str, bytes], ...]) -> Markup:
    """It is cached, because the page of each candidate has the same statements."""
    parser = parser_for(text)
    parser.add_render_rule("image", _image)
    for kind in "math_inline", "math_inline_double", "math_block":
        parser.add_render_rule(kind, _formula)
    return Markup(parser.render(printable(text), {"pictures": dict(pictures)}))


def _image(
    _: object, tokens: Sequence["Token"], index: int, options: object, env: Mapping[str, Mapping[str, bytes]]
) -> str:
    name, description = picture_name(tokens[index].attrs["src"]), tokens[index].content
    if name not in env["pictures"]:
        return escape(printable(picture_note(description, name)))
    media_type = PICTURE_TYPES[PurePosixPath(name).suffix.lower()]
    data = b64encode(env["pictures"][name]).decode()
    return f'<img src="data:{media_type};base64,{data}" alt="{escape(description)}">'


def _formula(_: object, tokens: Sequence["Token"], index: int, options: object, env: object) -> str:
    from judge.report.maths import mathml

    return mathml(tokens[index].content, display=tokens[index].type != "math_inline")
