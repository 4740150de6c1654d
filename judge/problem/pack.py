"""A problem's tests in one cached file: written once, and read a test at a time.

The file holds every input and answer, then an index, then a footer that says where the index starts.
"""

import fcntl
import hashlib
import os
import struct
import weakref
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec import Struct

from judge.core.cache import code_digest, digest_of, prune
from judge.core.paths import cache_folder
from judge.errors import HostError

_MAGIC = b"gjtests1"
_FOOTER = struct.Struct("<QQI8s")
_CACHE_BYTES = 1 << 30
_KEPT_SECONDS = 7 * 24 * 3600


class Entry(Struct, frozen=True):
    group: str
    name: str
    about: str = ""
    args: tuple[str, ...] = ()  # for this test's checker
    added_for: tuple[str, ...] = ()  # the mistakes that it catches, if building added it


Made = Iterable[tuple[Entry, bytes, bytes]]  # each with its input and its answer
_Span = tuple[int, int, int]  # offset, length, checksum
_Index = tuple[str, list[tuple[Entry, _Span, _Span]]]


class Pack:
    """An open pack. It stays readable if the cache is cleared under it."""

    def __init__(self, path: Path) -> None:
        """Opens the file. Raises ValueError if it is not a complete pack."""
        self.path = path
        self._descriptor = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._descriptor)
        end = os.fstat(self._descriptor).st_size - _FOOTER.size
        if end < 0:
            raise ValueError("too short")
        offset, length, checksum, magic = _FOOTER.unpack(os.pread(self._descriptor, _FOOTER.size, end))
        if magic != _MAGIC or offset + length != end:
            raise ValueError("no footer")
        index = os.pread(self._descriptor, length, offset)
        if zlib.crc32(index) != checksum:
            raise ValueError("damaged index")
        self.digest, self._index = msgspec.msgpack.decode(index, type=_Index)

    def __reduce__(self) -> tuple[object, ...]:
        return _reopen, (self.path, self.digest)

    def tests(self, group: str | None = None) -> list["PackedTest"]:
        return [PackedTest(self, *row) for row in self._index if group in (None, row[0].group)]

    def read(self, span: _Span) -> bytes:
        offset, length, checksum = span
        data = os.pread(self._descriptor, length, offset)
        if zlib.crc32(data) != checksum:
            self.path.unlink(missing_ok=True)
            raise HostError(f"The cached tests in {self.path} were damaged.", "Run the command again.")
        return data


class PackedTest(Struct, frozen=True):
    pack: Pack
    entry: Entry
    input_span: _Span
    answer_span: _Span

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def about(self) -> str:
        return self.entry.about

    def input(self) -> bytes:
        return self.pack.read(self.input_span)

    def answer(self) -> bytes:
        return self.pack.read(self.answer_span)


def cached_pack(key: str, make: Callable[[], Made]) -> Pack:
    """Opens or makes a pack. The key must cover all that `make` depends on, except the engine's code."""
    folder = cache_folder() / "tests"
    path = folder / f"{digest_of(key, engine_digest())[:32]}.pack"
    if pack := _opened(path):
        return pack
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    with path.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # released by the kernel however this process ends
        if pack := _opened(path):
            return pack
        try:
            with partial.open("wb") as file:
                _write(file, make())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    prune(folder, _CACHE_BYTES, _KEPT_SECONDS)  # every seed and every edit of a spec leaves a pack
    return Pack(path)


def engine_digest() -> str:
    """Returns the digest of the code that makes and checks tests."""
    return code_digest("core", "domains", "problem", "values")


def _opened(path: Path) -> Pack | None:
    try:
        pack = Pack(path)
    except (FileNotFoundError, ValueError):
        return None
    with suppress(OSError):  # a read-only cache still works
        os.utime(path)
    return pack


def _reopen(path: Path, digest: str) -> Pack:
    pack = _opened(path)
    if pack is None or pack.digest != digest:
        raise HostError(f"The cached tests in {path} changed while in use.", "Run the command again.")
    return pack


def _write(file: BinaryIO, made: Made) -> None:
    def put(data: bytes) -> _Span:
        span = file.tell(), len(data), zlib.crc32(data)
        file.write(data)
        digest.update(data)
        return span

    digest = hashlib.sha256()
    rows = [(entry, put(input), put(answer)) for entry, input, answer in made]
    index = msgspec.msgpack.encode((digest_of(digest.digest(), rows), rows))
    file.write(_FOOTER.pack(*put(index), _MAGIC))
