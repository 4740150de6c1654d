"""Makes a program of one person's files. Where that is not clear, nothing is guessed."""

import re
from collections.abc import Collection, Sequence
from functools import cache

from msgspec import Struct

from judge.batch.intake.download import MIB, File
from judge.batch.intake.names import stem
from judge.grading.submission import MAX_SOURCE_BYTES, Skipped
from judge.languages.catalog import language_of, languages
from judge.languages.dependencies import names_used
from judge.languages.file_names import is_data, is_in_side_folder, is_named_as_test, may_be_data, may_be_meant
from judge.languages.project import USUAL_NAMES, Unclear, program_in
from judge.languages.source import Source

__all__ = ["USUAL_NAMES", "Unclear"]

MAX_PROGRAM_FILES = 200
MAX_PROGRAM_BYTES = 8 * MIB


class Piece(Struct, frozen=True, eq=False):
    """A file under the name that its owner gave it."""

    file: File
    inside: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.inside[-1]

    @property
    def path(self) -> str:
        return "/".join(self.inside)

    @property
    def language(self) -> str | None:
        language = language_of(self.name) if self.file.data is not None else None
        return language.id if language else None

    @property
    def content(self) -> bytes | None:
        return self.file.data if self.file.data is not None else self.file.resource


class Program(Struct, frozen=True):
    source: Source
    pieces: list[Piece]  # the main one first


def source_bytes_wanted(filename: str) -> int:
    return MAX_SOURCE_BYTES if language_of(filename) or filename.lower().endswith(_companions()) else 0


@cache
def _companions() -> tuple[str, ...]:
    return tuple(extension for language in languages().values() for extension in language.companions)


def find_program(pieces: Sequence[Piece], problem: str = "", shared: Sequence[Piece] = ()) -> Program:
    """Returns the program whose main file is one of `pieces`, or raises Unclear. Helpers may be `shared`."""
    sources = _sources(pieces)
    usable = [piece for piece in (*pieces, *shared) if piece.content is not None or _is_unread_data(piece)]
    by_path: dict[str, Piece] = {}
    for piece in usable:
        by_path.setdefault(piece.path, piece)
    files = {path: piece.content or b"" for path, piece in by_path.items()}
    source, paths = program_in(files, dict.fromkeys(piece.path for piece in sources), problem)
    chosen = [by_path[path] for path in paths]
    if unread := [piece for piece in chosen if piece.content is None]:
        raise Unclear(f"The program uses {unread[0].file.path}, which is too large or could not be read.")
    if twins := [p for p in pieces if p.path in paths and p.content != by_path[p.path].content]:
        raise Unclear(f"It is not clear which file to grade: two different ones are called {twins[0].path}.")
    _check_size(chosen)
    return Program(source, chosen)


def _is_unread_data(piece: Piece) -> bool:
    """Whether a file that was not read may be data. One with no ending is likelier a compiled program."""
    is_plain = not (piece.file.junk or piece.file.skip or piece.file.refusal)
    return is_data(piece.name) or (is_plain and "." in piece.name and may_be_data(piece.name))


def other_mains(program: Program, pieces: Sequence[Piece]) -> list[Piece]:
    """Returns the source files that the program does not use, and that may be the solution instead."""
    own = {text for files in (program.source.files, *program.source.alternatives) for text in files.values()}
    sources = (piece for piece in pieces if piece.language and (piece.content or b"").strip())
    return [piece for piece in sources if piece.content not in own and may_be_meant(piece.path)]


def _sources(pieces: Sequence[Piece]) -> list[Piece]:
    """Returns the files that could be the main one. Raises Unclear if there is none, or one is unreadable."""
    main_folders = [piece for piece in pieces if not is_in_side_folder(piece.path)]
    own = main_folders if any(piece.language for piece in main_folders) else pieces
    if refused := [piece for piece in own if piece.file.refusal]:
        raise Unclear(_listed([f"{piece.file.path} {piece.file.refusal}" for piece in refused]) + ".")
    sources = [piece for piece in own if piece.language and (piece.content or b"").strip()]
    if not sources:
        found = [f"{piece.file.path} {why_unused(piece)}" for piece in pieces if not piece.file.junk]
        raise Unclear(f"Nothing to grade: {_listed(found) or 'no source file was found'}.")
    _check_size(sources)
    return sources


def _check_size(pieces: Sequence[Piece]) -> None:
    if len(pieces) > MAX_PROGRAM_FILES or sum(len(p.content or b"") for p in pieces) > MAX_PROGRAM_BYTES:
        limit = f"{MAX_PROGRAM_FILES} source files or {MAX_PROGRAM_BYTES // MIB} MiB"
        raise Unclear(f"The submission is past the limit of {limit}.")


def linked(pieces: Sequence[Piece]) -> set[Piece]:
    """Returns those that use another of these files, or are used by one."""
    stems = {stem(piece.name) for piece in pieces}
    uses = {piece: _stems_used(piece, stems) for piece in pieces}
    used = set().union(*uses.values())
    return {piece for piece in pieces if uses[piece] or stem(piece.name) in used}


def used_by(users: Sequence[Piece], others: Sequence[Piece]) -> list[Piece]:
    """Returns those of `others` that `users` import or name, and have no file of their own for."""
    stems = {stem(piece.name) for piece in others} - {stem(user.name) for user in users}
    wanted = set().union(*(_stems_used(user, stems) for user in users)) if stems else set()
    return [piece for piece in others if stem(piece.name) in wanted]


def _stems_used(piece: Piece, stems: Collection[str]) -> set[str]:
    content = piece.content or b""
    words = re.findall(r"[\w-]+", content.decode(errors="replace").replace("\0", ""))
    mentioned = {word for word in words if word in stems} - {stem(piece.name)}
    # Most of a class's files name no other, and are not parsed.
    return mentioned & names_used(piece.language, content) if mentioned and piece.language else set()


def is_aside(piece: Piece) -> bool:
    return is_in_side_folder(piece.path) or is_named_as_test(piece.path)


def why_unused(piece: Piece) -> str:
    """Completes a sentence that starts with the file's name."""
    if reason := piece.file.refusal or piece.file.skip:
        return reason
    if not source_bytes_wanted(piece.name):
        return "is not source code in a supported language"
    if not (piece.file.data or b"").strip():
        return "is empty"
    return "is not part of a graded program"


def skipped(file: File, reason: str) -> Skipped:
    return Skipped(file.path, f"It {reason}.")


def _listed(items: list[str], most: int = 5) -> str:
    more = [f"and {len(items) - most} more"] if len(items) > most else []
    return "; ".join(items[:most] + more)
