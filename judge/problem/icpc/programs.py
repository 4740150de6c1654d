"""Reads a package's validators and submissions, each a file or a folder, as sources."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from msgspec import Struct

from judge.languages.catalog import language_of, languages
from judge.languages.project import authors_main_file
from judge.languages.source import Source
from judge.problem.icpc.files import Files
from judge.problem.icpc.settings import substituted
from judge.problem.programs import MAX_PROGRAM_BYTES

# File endings and language codes that the format and the judge spell differently.
_ENDINGS = {".C": ".cpp", ".c++": ".cpp", ".py3": ".py"}
_CODES = {"python3": "python"}
_STRAY = re.compile(
    r"(?i)(\.(md|txt|rst|pdf|ya?ml|json|in|ans|out|log|h|hpp|o|pyc|template|example|bak|orig|old|swp|ini|db)|~)$"
    r"|(^|/)(readme|license|makefile)$"
)


class Unrunnable(Struct, frozen=True):
    reason: str  # follows the program's name in a sentence


def read_program(
    files: Files, path: str, constants: Mapping[str, str], code: str | None = None, entry: str | None = None
) -> Source | Unrunnable:
    """Reads one program. `code` and `entry` are its language and entry point from submissions.yaml."""
    inside = {name: f"{path}/{name}" for name in files.under(path)} or {PurePosixPath(path).name: path}
    if path not in files and inside.keys() & {"build", "run"}:
        return Unrunnable("has a build or run script, and the sandbox runs no scripts")
    if link := next((name for name in inside.values() if name in files.unreadable), None):
        return Unrunnable(f"needs the link {link}, which {files.unreadable[link]}")
    if sum(files.table[name].size for name in inside.values()) > MAX_PROGRAM_BYTES:
        return Unrunnable(f"is larger than the limit of {MAX_PROGRAM_BYTES >> 20} MiB")
    return _source(files, {_renamed(name): place for name, place in inside.items()}, constants, code, entry)


def _source(
    files: Files, inside: dict[str, str], constants: Mapping[str, str], code: str | None, entry: str | None
) -> Source | Unrunnable:
    """`inside` gives the place in the package of each of the program's files."""
    found = {name: language.id for name in inside if (language := language_of(name))}
    wanted = {_CODES.get(code, code)} & set(languages()) if code else set(found.values())
    if len(wanted) > 1:
        return Unrunnable("mixes several languages")
    sources = [name for name, language in found.items() if language in wanted]
    if not sources:
        return Unrunnable("is in a language that the judge does not run")
    content = {name: _with_constants(files.read(place), constants) for name, place in inside.items()}
    main = authors_main_file({name: content[name] for name in sources}, entry)
    if found[main] == "python" and not code and re.match(rb"#!.*python2", content[main]):
        return Unrunnable("is in Python 2, which the judge does not run")
    return Source(found[main], {main: content[main]} | content)


def is_stray(files: Files, path: str) -> bool:
    """Says whether a file or folder among programs is surely none, such as a README or a template."""
    names = files.under(path) or [path]
    return all(_STRAY.search(name) for name in names)


def _renamed(name: str) -> str:
    path = PurePosixPath(name)
    return str(path.with_suffix(_ENDINGS[path.suffix])) if path.suffix in _ENDINGS else name


def _with_constants(content: bytes, constants: Mapping[str, str]) -> bytes:
    return substituted(content.decode(errors="surrogateescape"), constants).encode(errors="surrogateescape")
