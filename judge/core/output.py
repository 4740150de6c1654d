"""Writes into a folder that may also hold the user's own files, and never destroys one of those.

A record in the folder holds the digest of each file that was written. Only a file that still has its
recorded digest is replaced or deleted.
"""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath
from threading import get_ident

import msgspec

from judge.errors import HostError

RECORD = ".gridjudge-files"


class KeptFile(msgspec.Struct, frozen=True):
    """A file that was left as it is, because the user made or changed it."""

    name: str
    instead: str = ""  # the file that got the new content, if there was any

    def __str__(self) -> str:
        instead = f" The new version is {self.instead}." if self.instead else ""
        return f"Kept {self.name}, which was changed or not written by Gridjudge.{instead}"


class OutputFolder:
    """Names are relative to the folder, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.kept: list[KeptFile] = []
        self._digests = _read_record(root / RECORD)
        self._written: set[str] = set()

    def write(self, name: str, content: bytes | Iterable[bytes]) -> Path:
        """Writes a file and returns its path. If `a.csv` is the user's, the file becomes `a.new.csv`."""
        path = self.root / name
        with _explaining(path):
            if isinstance(content, bytes):
                digest = hashlib.sha256(content).hexdigest()
                if digest in self._digests.get(name, ()) and _digest_of(path) == digest:
                    self._written.add(name)  # reading is much cheaper than replacing
                    return path
                content = [content]
            with _temporary_file(path, content) as temporary:
                digest = _digest_of(temporary)
                chosen = next(each for each in _names_for(name) if self._is_replaceable(each, digest))
                self._record(chosen, digest)
                temporary.replace(self.root / chosen)
        self._digests[chosen] = {digest}
        self._written.add(chosen)
        if chosen != name:
            self.kept.append(KeptFile(name, chosen))
        return self.root / chosen

    def write_together(self, files: Mapping[str, bytes]) -> list[Path]:
        """Writes files that belong together. If one must get another name, they all do."""
        digests = [hashlib.sha256(content).hexdigest() for content in files.values()]
        choices = zip(*map(_names_for, files), strict=True)
        chosen = next(names for names in choices if all(map(self._is_replaceable, names, digests)))
        for name, other, digest in zip(files, chosen, digests, strict=True):
            if not self._is_replaceable(name, digest):
                self.kept.append(KeptFile(name, other))
        return [self.write(name, content) for name, content in zip(chosen, files.values(), strict=True)]

    def remove_stale(self, *patterns: str) -> None:
        """Deletes the matching files that an earlier run wrote and this one did not. Changed ones stay."""
        left_alone = self._written | {kept.name for kept in self.kept}
        for name in sorted(self._digests.keys() - left_alone):
            if any(_matches(name, pattern) for pattern in patterns):
                self._remove(name)

    def remove(self, *names: str) -> None:
        """Does what `remove_stale` does, for exact names."""
        for name in sorted((self._digests.keys() - self._written).intersection(names)):
            self._remove(name)

    def adopt(self, name: str) -> None:
        """Records an existing file as written by Gridjudge."""
        self._record(name, _digest_of(self.root / name))

    def save_record(self) -> None:
        """Rewrites the record without its outdated lines."""
        rows = [(name, digest) for name, digests in sorted(self._digests.items()) for digest in digests]
        if rows or (self.root / RECORD).exists():
            write_atomically(self.root / RECORD, [msgspec.json.Encoder().encode_lines(rows)])

    def _is_replaceable(self, name: str, new_digest: str) -> bool:
        path = self.root / name
        return not os.path.lexists(path) or _digest_of(path) in {new_digest, *self._digests.get(name, ())}

    def _record(self, name: str, digest: str) -> None:
        """Appends to the record before the file is replaced, so that both versions are known after a kill."""
        self._digests.setdefault(name, set()).add(digest)
        with (self.root / RECORD).open("ab") as record:
            record.write(b"\n" + msgspec.json.encode((name, digest)))

    def _remove(self, name: str) -> None:
        path = self.root / name
        if _digest_of(path) in self._digests.pop(name):
            path.unlink()
            if path.parent != self.root and not any(path.parent.iterdir()):
                path.parent.rmdir()
        elif os.path.lexists(path):
            self.kept.append(KeptFile(name))


@contextmanager
def output_folder(root: Path) -> Iterator[OutputFolder]:
    """Opens a folder for writing. Afterwards, tell the user about each of its `kept` files."""
    folder = OutputFolder(root)
    yield folder
    folder.save_record()


def write_atomically(path: Path, chunks: Iterable[bytes]) -> None:
    """Replaces a file, so that a reader sees the old content or the new, and never a part."""
    with _explaining(path), _temporary_file(path, chunks) as temporary:
        temporary.replace(path)


@contextmanager
def _temporary_file(path: Path, chunks: Iterable[bytes]) -> Iterator[Path]:
    temporary = path.with_name(f".{os.getpid()}-{get_ident()}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with temporary.open("wb", buffering=1 << 16) as file:
            file.writelines(chunks)
        yield temporary
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = "Fix that, and run the same command again. Nothing is lost."
        raise HostError(f"Could not write {path}: {error.strerror}.", hint) from None


def _read_record(path: Path) -> dict[str, set[str]]:
    digests: dict[str, set[str]] = {}
    decoder = msgspec.json.Decoder(tuple[str, str])
    for line in path.read_bytes().splitlines() if path.is_file() else ():
        with suppress(msgspec.DecodeError):  # an empty line, or one that a full disk cut short
            name, digest = decoder.decode(line)
            if digest and not name.startswith("/") and ".." not in name.split("/"):
                digests.setdefault(name, set()).add(digest)
    return digests


def _digest_of(path: Path) -> str:
    """Returns the digest of a regular file, or an empty string for anything else."""
    if path.is_symlink() or not path.is_file():
        return ""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _names_for(name: str) -> Iterator[str]:
    yield name
    path = PurePosixPath(name)
    for number in count(1):
        yield str(path.with_stem(f"{path.stem}.new{number if number > 1 else ''}"))


def _matches(name: str, pattern: str) -> bool:
    """Whether a name, or the name that it was written in place of, fits a glob pattern."""
    path, wanted = PurePosixPath("/", name), PurePosixPath("/", pattern)
    return path.match(str(wanted)) or path.match(str(wanted.with_stem(f"{wanted.stem}.new*")))
