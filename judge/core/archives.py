"""Lists and reads the members of a zip, a tar or a folder. Nothing is extracted, and no link is followed."""

import bz2
import gzip
import io
import lzma
import os
import posixpath
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, cast

from msgspec import Struct

MIB = 1 << 20
_MAX_TAR_HEADER_BYTES = 32 << 10
_MAX_LINK_BYTES = 4096
_ZIP_ENCRYPTED, _ZIP_UTF8_NAME = 0x1, 0x800

_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], object]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
# What the archive libraries raise for damaged data.
_DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
    *(OSError, EOFError, ValueError, OverflowError, RuntimeError),
)


class ArchiveError(Exception):
    """An archive or a member cannot be read. The message completes a sentence that starts with its name."""


class TooLarge(ArchiveError):
    """An archive is past its `Allowance`."""


class Member(Struct, frozen=True):
    """A file, folder or link. Check `size` before calling `read`, which never returns much more."""

    name: str  # as stored, so it may hold `..`. Bytes that are not UTF-8 are escaped as by `os.fsdecode`
    size: int = 0
    read: Callable[[], bytes] | None = None  # None unless it is a regular file. Raises ArchiveError
    folder: bool = False
    link: str | None = None  # a link's target, from the link's own folder
    stamp: str = ""  # changes whenever the content does. A tar's members have none


class Allowance(Struct):
    """Limits what an archive may unpack to. Nested archives can share one."""

    max_entries: int
    max_unpacked_mib: int
    entries: int = 0
    unpacked_bytes: int = 0

    def spend(self, entries: int = 0, unpacked_bytes: int = 0) -> None:
        self.entries += entries
        self.unpacked_bytes += unpacked_bytes
        if self.entries > self.max_entries:
            raise TooLarge(f"holds more than the limit of {self.max_entries:,} files")
        if self.unpacked_bytes > self.max_unpacked_mib * MIB:
            raise TooLarge(f"unpacks to more than the limit of {self.max_unpacked_mib:,} MiB")


def folder_members(root: Path, enter: Callable[[str], bool] = lambda name: True) -> Iterator[Member]:
    """Yields everything below `root`. A folder is listed always, but entered only if `enter(name)`."""
    pending = [""]
    while pending:
        prefix = pending.pop()
        try:
            entries = sorted(os.scandir(root / prefix), key=lambda entry: entry.name)
        except OSError as error:
            if not prefix:
                raise
            yield Member(prefix + "(unreadable)", read=partial(_fail, error))
            continue
        for entry in entries:
            member = _folder_member(prefix + entry.name, entry)
            yield member
            if member.folder and enter(member.name):
                pending.append(member.name + "/")


def _folder_member(name: str, entry: os.DirEntry[str]) -> Member:
    def read() -> bytes:
        with _damage_reported(), open(entry.path, "rb") as stream:
            return stream.read()

    if entry.is_symlink():
        return Member(name, link=os.readlink(entry.path))
    if not entry.is_file():
        return Member(name, folder=entry.is_dir())
    status = entry.stat()
    return Member(
        name, status.st_size, read, stamp=f"{status.st_ino}:{status.st_mtime_ns}:{status.st_ctime_ns}"
    )


def _fail(error: OSError) -> bytes:
    raise ArchiveError(f"cannot be read ({error})")


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise ArchiveError(f"cannot be read ({error})") from None


def archive_members(stream: IO[bytes], allowance: Allowance) -> Iterator[Member]:
    """Yields the members of a zip or a tar. They can be read for as long as `stream` is open.

    The content decides the format, because people rename a rar to .zip. Read a compressed tar's members
    in order: going back unpacks it again from the start.
    """
    start = stream.read(8)
    stream.seek(0)
    if start.startswith((b"Rar!", b"7z\xbc\xaf")):
        raise ArchiveError("is a rar or 7z archive; only zip and tar can be opened")
    opener = next((how for magic, how in _DECOMPRESSORS.items() if start.startswith(magic)), None)
    try:
        if start.startswith(b"PK"):
            members = _zip_members(stream, allowance)
        else:
            members = _tar_members(cast(IO[bytes], opener(stream)) if opener else stream, allowance)
        for member in members:
            allowance.spend(entries=1)
            yield member
    except _DAMAGE:
        raise ArchiveError("is corrupt, or is neither a zip nor a tar") from None


def _zip_members(stream: IO[bytes], allowance: Allowance) -> Iterator[Member]:
    def read(info: zipfile.ZipInfo) -> bytes:
        if info.flag_bits & _ZIP_ENCRYPTED:
            raise ArchiveError("is locked with a password")
        # zipfile limits what it inflates, but not what it gets from bzip2 or LZMA.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ArchiveError("is compressed by a method other than deflate")
        allowance.spend(unpacked_bytes=info.file_size)
        with _damage_reported(), archive.open(info) as member:
            return member.read(info.file_size + 1)

    def target(info: zipfile.ZipInfo) -> str:
        """Returns a link's target. One that cannot be read counts as leading out of the archive."""
        try:
            return read(info).decode() if info.file_size <= _MAX_LINK_BYTES else "/"
        except (ArchiveError, UnicodeError):
            return "/"

    archive = zipfile.ZipFile(stream)
    for info in archive.infolist():
        name = _zip_name(info)
        if stat.S_ISLNK(info.external_attr >> 16):
            yield Member(name, link=target(info))
        elif name.endswith(("/", "\\")):
            yield Member(name, folder=True)
        else:
            yield Member(name, info.file_size, partial(read, info), stamp=str(info.CRC))


def _zip_name(info: zipfile.ZipInfo) -> str:
    """Returns a member's name. Unmarked names are UTF-8 from macOS and Canvas, or in any code page."""
    has_unicode_field = info.filename != info.orig_filename
    if info.flag_bits & _ZIP_UTF8_NAME or has_unicode_field:
        return info.filename
    return info.filename.encode("cp437").decode(errors="surrogateescape")


class _CheckedStream(Struct):
    """Checks each read and seek beforehand, because tarfile believes any size that a header states."""

    stream: IO[bytes]
    allowance: Allowance
    max_read_bytes: int = _MAX_TAR_HEADER_BYTES

    def tell(self) -> int:
        return self.stream.tell()

    def seek(self, position: int) -> int:
        self.allowance.spend(unpacked_bytes=abs(position - self.tell()))
        return self.stream.seek(position)

    def read(self, size: int) -> bytes:
        if not 0 <= size <= self.max_read_bytes:
            raise tarfile.ReadError
        self.allowance.spend(unpacked_bytes=size)
        return self.stream.read(size)


def _tar_members(stream: IO[bytes], allowance: Allowance) -> Iterator[Member]:
    def read(info: tarfile.TarInfo) -> bytes:
        checked.max_read_bytes = info.size
        try:
            with _damage_reported():
                return cast(IO[bytes], archive.extractfile(info)).read()
        finally:
            checked.max_read_bytes = _MAX_TAR_HEADER_BYTES

    checked = _CheckedStream(stream, allowance)
    archive = tarfile.TarFile(fileobj=cast(IO[bytes], checked), encoding="utf-8")
    for info in archive:
        if info.issym() or info.islnk():
            # A hard link's target is given from the top of the archive.
            up = "../" * posixpath.normpath(info.name).count("/") if info.islnk() else ""
            yield Member(info.name, link=posixpath.join(up, info.linkname))
        else:
            regular = info.isreg() and not info.issparse()
            yield Member(info.name, info.size, partial(read, info) if regular else None, info.isdir())
    # tarfile takes a damaged or missing header for the end, which would lose every member after it.
    stream.seek(archive.offset)
    if stream.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
        raise tarfile.ReadError
    stream.read(MIB)  # reading to the end checks the compressed stream's checksum


def zipped(files: Iterable[tuple[str, bytes]], level: int | None = None) -> bytes:
    """Returns a zip with no dates in it, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, level)
    return buffer.getvalue()
