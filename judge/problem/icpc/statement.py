"""Reads a package's statement as Markdown, with its title and pictures."""

import posixpath
import re

from msgspec import Struct

from judge.problem.icpc.files import Files
from judge.problem.icpc.settings import Metadata, substituted
from judge.problem.markdown import PICTURE_TYPES, pictures_in

MAX_STATEMENT_CHARACTERS = 200_000
_MAX_INPUTS = 20


class Statement(Struct, frozen=True):
    title: str  # may be empty
    markdown: str
    pictures: dict[str, bytes] = {}


def read_statement(files: Files, metadata: Metadata) -> Statement:
    """Prefers the English statement."""
    found = [
        name
        for name in (*files.children("statement"), *files.children("problem_statement"))
        if re.search(r"/problem(\.[\w-]+)?\.(md|tex)$", name) and name in files
    ]
    name = min(found, key=lambda name: not re.search(r"/problem(\.en[\w-]*)?\.\w+$", name), default=None)
    names = metadata.name if isinstance(metadata.name, dict) else {"en": metadata.name}
    title = names.get("en") or next(iter(names.values()), "")
    if name is None:
        return Statement(title, "This package has no statement in LaTeX or Markdown.")
    folder, text = posixpath.dirname(name), files.text(name)[:MAX_STATEMENT_CHARACTERS]
    if name.endswith(".md"):
        markdown = substituted(text, metadata.substitutes | {"nextsample": "", "remainingsamples": ""})
    else:
        own_title, markdown = _from_latex(files, folder, text, metadata)
        title = title or own_title

    def read(picture: str) -> bytes | None:
        path = _find(files, folder, picture, "")
        return files.read(path) if path else None

    return Statement(title, markdown, pictures_in(markdown, read))


def _find(files: Files, folder: str, name: str, *endings: str) -> str | None:
    paths = (posixpath.normpath(posixpath.join(folder, name + ending)) for ending in endings)
    # Only the samples are public among the test data.
    public = (path for path in paths if not path.startswith("data/") or path.startswith("data/sample/"))
    return next((path for path in public if path in files and path not in files.unreadable), None)


def _from_latex(files: Files, folder: str, latex: str, metadata: Metadata) -> tuple[str, str]:
    """Returns the title and the Markdown."""
    from judge.problem.icpc.from_latex import markdown_of

    def included(match: re.Match[str]) -> str:
        path = _find(files, folder, match[1], ".tex", "")
        return files.text(path)[:MAX_STATEMENT_CHARACTERS] if path else match[0]

    def find_picture(name: str) -> str:
        stem = name.removesuffix(".pdf")  # a page cannot show a PDF, but its source often lies beside it
        return next((stem + end for end in ("", *PICTURE_TYPES) if _find(files, folder, stem, end)), name)

    latex = re.sub(r"\\input\{([^{}]*)\}", included, latex, count=_MAX_INPUTS)
    latex = re.sub(
        r"\\constant\{([\w.]+)\}", lambda match: metadata.substitutes.get(match[1], match[0]), latex
    )
    named = re.search(r"plainproblemname:(.*)", latex) or re.search(r"\\problemname\{(.*)\}", latex)
    title = re.sub(r"\\(\W)", r"\1", markdown_of(named[1], find_picture)).strip() if named else ""
    return title, markdown_of(latex, find_picture)
