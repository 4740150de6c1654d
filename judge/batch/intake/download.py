"""A folder or an archive as one list of files. Archives are read in memory, and no link is followed."""

import bz2
import gzip
import io
import lzma
import os
import posixpath
import re
import stat
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, cast

from msgspec import Struct

from judge.errors import UsageError

MIB = 1 << 20
MAX_ARCHIVE_BYTES = 64 * MIB  # of an archive inside the download
MAX_NESTING = 3  # archives within one another, inside the download
_MAX_TAR_HEADER_BYTES = 32 << 10

ARCHIVE = re.compile(r"\.(zip|tar|tar\.(?:gz|bz2|xz)|tgz|tbz2?|txz|rar|7z)$", re.IGNORECASE)
_JUNK = re.compile(
    r"\..*|__MACOSX|__pycache__|node_modules|venv|site-packages|Thumbs\.db|desktop\.ini|index\.html",
    re.IGNORECASE | re.DOTALL,
)
_OUTPUT = {"report.html", "results.json", "grades.csv", "junit.xml"}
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


class File(Struct, frozen=True, eq=False):
    """An archive inside the download is seen as a folder of these."""

    path: str  # as shown
    parts: tuple[str, ...]
    data: bytes | None = None  # only where it is wanted
    skip: str = ""  # why it is of no use
    refusal: str = ""  # why its owner cannot be graded until someone has looked
    junk: bool = False  # put there by a tool, so no sign of a person


class Allowance(Struct):
    """What an archive may unpack to, with all the archives in it."""

    entries: int
    unpacked_mib: int
    kept_mib: int
    used: tuple[int, int, int] = (0, 0, 0)

    def spend(self, entries: int = 0, unpacked_bytes: int = 0, kept_bytes: int = 0) -> None:
        self.used = (self.used[0] + entries, self.used[1] + unpacked_bytes, self.used[2] + kept_bytes)
        if self.used[0] > self.entries:
            raise _TooLarge(f"holds more than the limit of {self.entries:,} files")
        if self.used[1] > self.unpacked_mib * MIB:
            raise _TooLarge(f"unpacks to more than the limit of {self.unpacked_mib:,} MiB")
        if self.used[2] > self.kept_mib * MIB:
            raise _TooLarge(f"holds more than the limit of {self.kept_mib:,} MiB of source")


_for_download = partial(Allowance, entries=1_000_000, unpacked_mib=32_768, kept_mib=1024)
_for_person = partial(Allowance, entries=20_000, unpacked_mib=256, kept_mib=8)


class _Refused(Exception):
    """The message completes a sentence that starts with the file's name."""


class _TooLarge(_Refused):
    pass


class _Member(Struct, frozen=True):
    """An entry of a folder, a zip or a tar. It can be read only until the next is asked for."""

    name: str
    size: int = 0
    read: Callable[[], bytes] | None = None  # None: not a regular file
    folder: bool = False
    link: str | None = None


def read_download(source: Path, wanted: Callable[[str], int], ignore: Collection[Path] = ()) -> list[File]:
    """`wanted` gives the most bytes to accept of a file with that name, or 0 if its content is not needed."""
    if not source.exists():
        raise UsageError(f"{source} does not exist.")
    try:
        if source.is_dir():
            members = _folder_members(source.resolve(), {path.resolve() for path in ignore})
        elif ARCHIVE.search(source.name):
            with source.open("rb") as stream:
                allowance = _for_download()
                return list(_files(_archive_members(stream, allowance), (), wanted, allowance, 0))
        else:
            members = iter([_Member(source.name, source.stat().st_size, source.read_bytes)])
        return list(_files(members, (), wanted, _for_download(), 0))
    except _Refused as refusal:
        raise UsageError(f"{source} {refusal}.") from None


def _files(
    members: Iterator[_Member],
    above: tuple[str, ...],
    wanted: Callable[[str], int],
    allowance: Allowance,
    depth: int,
) -> Iterator[File]:
    folders: dict[tuple[str, ...], None] = {}
    filled: set[tuple[str, ...]] = set()
    junk_seen: set[tuple[str, ...]] = set()
    for member in members:
        allowance.spend(entries=1)
        own = tuple(_text(part) for part in re.split(r"[/\\]", member.name) if part not in ("", "."))
        parts = above + own
        path = "/".join(parts)
        rooted = re.match(r"[/\\]|[A-Za-z]:[/\\]", member.name)
        if own and (rooted or ".." in own):
            owner = own[-1:] if rooted or own[0] == ".." else own[: own.index("..")] + own[-1:]
            shown = "/".join((*above, _text(member.name)))
            yield File(shown, above + owner, refusal="has a path that leads out of its folder")
            continue
        filled.update(own[:length] for length in range(len(own)))
        if junk_at := next((at for at, part in enumerate(own, 1) if _JUNK.fullmatch(part)), 0):
            if (junk := above + own[:junk_at]) not in junk_seen:
                junk_seen.add(junk)
                yield File("/".join(junk), junk, skip="is hidden or was made by a tool", junk=True)
        elif member.folder:
            folders[own] = None
        elif member.link is not None:
            target = posixpath.normpath(posixpath.join(*own[:-1], member.link.replace("\\", "/")))
            if target.startswith(("/", "../")) or target == "..":
                yield File(path, parts, refusal="is a link that leads out of the submission")
            else:
                yield File(path, parts, skip="is a link, and links are not followed")
        elif own:
            yield from _contents(member, parts, wanted, allowance, depth)
    for own in folders:
        if own and own not in filled:
            yield File("/".join(above + own), (*above, *own, ""), skip="is an empty folder")


def _contents(
    member: _Member, parts: tuple[str, ...], wanted: Callable[[str], int], allowance: Allowance, depth: int
) -> list[File]:
    path = "/".join(parts)
    is_archive = ARCHIVE.search(parts[-1])
    most_bytes = MAX_ARCHIVE_BYTES if is_archive else wanted(parts[-1])
    if member.read is None:
        return [File(path, parts, skip="is not a regular file")]
    if not most_bytes:
        return [File(path, parts)]
    try:
        if member.size > most_bytes:
            raise _Refused(f"is larger than the limit of {most_bytes // MIB} MiB")
        if not is_archive:
            allowance.spend(kept_bytes=member.size)
            return [File(path, parts, member.read())]
        if depth == MAX_NESTING:
            raise _Refused(f"is past the limit of {MAX_NESTING} archives inside one another")
        inner = allowance if depth else _for_person()
        members = _archive_members(io.BytesIO(member.read()), inner)
        files = list(_files(members, parts, wanted, inner, depth + 1))
    except _Refused as refusal:
        if isinstance(refusal, _TooLarge) and (depth or not is_archive):
            raise  # it is the enclosing archive's allowance that ran out
        return [File(path, parts, refusal=str(refusal))]
    except _DAMAGE as error:
        return [File(path, parts, refusal=f"cannot be read ({error})")]
    if not depth:
        allowance.spend(entries=len(files), kept_bytes=inner.used[2])
    return files or [File(path, parts, skip="is an empty archive")]


def _text(name: str) -> str:
    """macOS writes accents and Hangul decomposed, and a name on Linux need not be UTF-8 at all."""
    if name.isascii():
        return name
    decoded = name.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return unicodedata.normalize("NFC", decoded)


def _folder_members(root: Path, ignore: Collection[Path]) -> Iterator[_Member]:
    ignored = {str(path) for path in ignore}
    pending = [(str(root), "")]
    while pending:
        folder, prefix = pending.pop()
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError:
            if not prefix:
                raise
            entries = []
            yield _Member(prefix + "(unreadable)")
        if prefix.count("/") == 1 and {entry.name for entry in entries} >= _OUTPUT:
            continue  # an earlier grading's --out
        if prefix:
            yield _Member(prefix, folder=True)
        for entry in entries:
            name = prefix + entry.name
            if entry.path in ignored:
                continue
            if entry.is_symlink():
                yield _Member(name, link=os.readlink(entry.path))
            elif entry.is_file():
                yield _Member(name, entry.stat().st_size, Path(entry.path).read_bytes)
            elif entry.is_dir() and not _JUNK.fullmatch(entry.name):
                pending.append((entry.path, name + "/"))
            else:
                yield _Member(name)


def _archive_members(stream: IO[bytes], allowance: Allowance) -> Iterator[_Member]:
    """The kind is told from the content: people rename a rar to .zip."""
    start = stream.read(8)
    stream.seek(0)
    if start.startswith((b"Rar!", b"7z\xbc\xaf")):
        raise _Refused("is a rar or 7z archive; only zip and tar can be opened")
    try:
        if start.startswith(b"PK"):
            yield from _zip_members(stream, allowance)
        else:
            opener = next((how for magic, how in _DECOMPRESSORS.items() if start.startswith(magic)), None)
            yield from _tar_members(cast(IO[bytes], opener(stream)) if opener else stream, allowance)
    except _DAMAGE:
        raise _Refused("is corrupt, or is neither a zip nor a tar") from None


def _zip_members(stream: IO[bytes], allowance: Allowance) -> Iterator[_Member]:
    def read(info: zipfile.ZipInfo) -> bytes:
        if info.flag_bits & 1:
            raise _Refused("is locked with a password")
        # zipfile bounds what it inflates, but not what it gets from bzip2 or LZMA.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _Refused("is compressed by a method other than deflate")
        allowance.spend(unpacked_bytes=info.file_size)
        with archive.open(info) as member:
            return member.read(info.file_size + 1)

    with zipfile.ZipFile(stream) as archive:
        for info in archive.infolist():
            name = info.filename
            if not info.flag_bits & 0x800:  # macOS and Canvas write UTF-8 names without saying so
                with suppress(UnicodeError):
                    name = name.encode("cp437").decode()
            if stat.S_ISLNK(info.external_attr >> 16):
                target = "/"  # one that cannot be read counts as leading out
                with suppress(_Refused, *_DAMAGE):
                    target = read(info).decode() if info.file_size <= 4096 else target
                yield _Member(name, link=target)
            else:
                yield _Member(name, info.file_size, partial(read, info), folder=name.endswith(("/", "\\")))


class _Metered(Struct):
    """tarfile believes whatever size a header states, so each of its steps is checked beforehand."""

    stream: IO[bytes]
    allowance: Allowance
    most_bytes: int = _MAX_TAR_HEADER_BYTES  # in one read

    def tell(self) -> int:
        return self.stream.tell()

    def seek(self, position: int) -> int:
        self.allowance.spend(unpacked_bytes=abs(position - self.tell()))
        return self.stream.seek(position)

    def read(self, size: int) -> bytes:
        if not 0 <= size <= self.most_bytes:
            raise tarfile.ReadError
        self.allowance.spend(unpacked_bytes=size)
        return self.stream.read(size)


def _tar_members(stream: IO[bytes], allowance: Allowance) -> Iterator[_Member]:
    def read(info: tarfile.TarInfo) -> bytes:
        metered.most_bytes = MAX_ARCHIVE_BYTES
        try:
            return cast(IO[bytes], archive.extractfile(info)).read()
        finally:
            metered.most_bytes = _MAX_TAR_HEADER_BYTES

    metered = _Metered(stream, allowance)
    with tarfile.TarFile(fileobj=cast(IO[bytes], metered), encoding="utf-8") as archive:
        for info in archive:
            if info.issym() or info.islnk():
                # A hard link's target is given from the top of the archive.
                up = "../" * posixpath.normpath(info.name).count("/") if info.islnk() else ""
                yield _Member(info.name, link=posixpath.join(up, info.linkname))
            else:
                regular = info.isreg() and not info.issparse()
                yield _Member(info.name, info.size, partial(read, info) if regular else None, info.isdir())
        # tarfile takes a damaged or missing header for the end, which would lose everyone after it.
        stream.seek(archive.offset)
        if stream.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):
            raise tarfile.ReadError
        stream.read(MIB)  # reaching the end checks the compressed stream's checksum
