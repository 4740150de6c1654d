"""One solution, given by its path."""

from pathlib import Path

from msgspec.structs import replace

from judge.errors import UsageError
from judge.grading.submission import MAX_SOURCE_BYTES
from judge.languages.catalog import language_of, languages
from judge.languages.source import Source, Style, checked_style


def read_source(path: Path, style: Style = "auto") -> Source:
    """Returns a source file alone, or the program in a folder or an archive."""
    return replace(_read(path), style=checked_style(style))


def _read(path: Path) -> Source:
    if not path.exists():
        raise UsageError(f"{path} does not exist.")
    language = language_of(path.name)
    if not language or path.is_dir():
        return _read_several(path)
    with path.open("rb") as stream:
        data = stream.read(MAX_SOURCE_BYTES + 1)
    if len(data) > MAX_SOURCE_BYTES:
        raise UsageError(f"{path} is larger than the limit of {MAX_SOURCE_BYTES >> 20} MiB.")
    return Source(language.id, {path.name.encode(errors="replace").decode(): data})


def _read_several(path: Path) -> Source:
    # Imported here, so that the usual single file does not pay for the archive libraries.
    from judge.batch.intake.download import ARCHIVE, read_download
    from judge.batch.intake.project import Piece, Unclear, find_program, other_mains, source_bytes_wanted
    from judge.batch.intake.unwrap import is_wrapped

    if not path.is_dir() and not ARCHIVE.search(path.name) and not is_wrapped(path.name):
        extensions = " ".join(language.extensions[0] for language in languages().values())
        raise UsageError(f"Cannot tell the language of {path}.", f"Its name must end in one of: {extensions}")
    pieces = [Piece(file, file.parts) for file in read_download(path, source_bytes_wanted, unwrap=True)]
    try:
        program = find_program(pieces)
    except Unclear as reason:
        raise UsageError(f"{path}: {reason}") from None
    unused = [piece.path for piece in other_mains(program, pieces)][:5]
    note = f"{program.pieces[0].path} was taken as the main file. It does not use {', '.join(unused)}."
    return replace(program.source, notes=(note,) if unused else ())
