"""A reader, or a second grading, sees the old file or the new one, never a part."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.errors import HostError


def write_whole(path: Path, chunks: Iterable[bytes]) -> None:
    draft = path.with_name(f".{os.getpid()}.{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb", buffering=1 << 16) as file:
                file.writelines(chunks)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        hint = "Once that is mended, run the same command again. Nothing that was judged is lost."
        raise HostError(f"Could not write {path}: {error.strerror}.", hint) from None


def write_if_changed(path: Path, content: bytes) -> None:
    """Reading is much cheaper than replacing, and a second grading changes few of a class's files."""
    if not path.is_file() or path.read_bytes() != content:
        write_whole(path, [content])
