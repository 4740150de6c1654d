"""Reads a folder or an archive as one list of files. An archive inside it is read as a folder."""

import io
import os
import posixpath
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from judge.batch.intake.unwrap import MAX_WRAPPED_BYTES, is_wrapped, unwrap
from judge.core.archives import Allowance, ArchiveError, Member, TooLarge, archive_members, folder_members
from judge.errors import UsageError
from judge.languages.file_names import is_data, may_be_data

MIB = 1 << 20
MAX_ARCHIVE_BYTES = 64 * MIB  # of an archive inside the download
MAX_NESTING = 3  # archives within one another, inside the download
MAX_RESOURCE_BYTES = 128 << 20  # of all the data files in a download
SMALL_RESOURCE_BYTES = 4096  # a file this small is read even after that

ARCHIVE = re.compile(r"\.(zip|tar|tar\.(?:gz|bz2|xz)|tgz|tbz2?|txz|rar|7z)$", re.IGNORECASE)
_JUNK = re.compile(
    r"\..*|__MACOSX|__pycache__|node_modules|venv|site-packages|Thumbs\.db|desktop\.ini|index\.html"
    r"|tempCodeRunnerFile\.\w+|#.*#|.*\.\w+~|~\$.*",
    re.IGNORECASE | re.DOTALL,
)
_GRADING_OUTPUT = ("report.html", "results.json", "grades.csv", "junit.xml")


class File(Struct, frozen=True, eq=False):
    path: str  # as shown
    parts: tuple[str, ...]
    data: bytes | None = None  # only if it was wanted
    skip: str = ""  # why it is of no use
    refusal: str = ""  # why it could not be read, although it may hold its owner's work
    junk: bool = False  # made by a tool, so it does not show that a person exists
    wrapped: bool = False  # a notebook or a `.py.txt`: `parts` and `data` are those of the source in it
    recoded: bool = False  # `data` was converted to UTF-8 from a code page
    resource: bytes | None = None  # the content of a data file, which a program may need


class _Limits(Struct):
    """The limits of the download, or of one archive in it together with the archives in that."""

    allowance: Allowance
    max_kept_mib: int
    kept_bytes: int = 0

    def keep(self, size: int) -> None:
        self.kept_bytes += size
        if self.kept_bytes > self.max_kept_mib * MIB:
            raise TooLarge(f"holds more than the limit of {self.max_kept_mib:,} MiB of source")


def read_download(
    source: Path,
    wanted: Callable[[str], int],
    ignore: Collection[Path] = (),
    encoding: str | None = None,
    unwrap: bool = False,
) -> list[File]:
    """Lists every file in `source`.

    `wanted` gives the most bytes to accept of a file with that name, or 0 if its content is not needed.
    `encoding` decodes the names that are not UTF-8. Without it, their bytes are shown as in `\\xe9`.
    With `unwrap`, a notebook or a `.py.txt` is listed as the source file that it holds.
    """
    if not source.exists():
        raise UsageError(f"{source} does not exist.")
    reader = _Reader(wanted, encoding, unwrap)
    limits = _Limits(Allowance(max_entries=1_000_000, max_unpacked_mib=32_768), max_kept_mib=1024)
    try:
        if source.is_dir():
            return list(reader.files(_walk(source.resolve(), ignore, limits.allowance), (), limits, 0))
        if ARCHIVE.search(source.name):
            with source.open("rb") as stream:
                return list(reader.files(archive_members(stream, limits.allowance), (), limits, 0))
        return list(
            reader.files([Member(source.name, source.stat().st_size, source.read_bytes)], (), limits, 0)
        )
    except ArchiveError as error:
        raise UsageError(f"{source} {error}.") from None


def _walk(root: Path, ignore: Collection[Path], allowance: Allowance) -> Iterator[Member]:
    """Yields a folder's members, without those in `ignore` and without the results of an earlier grading."""
    ignored = {os.path.relpath(path.resolve(), root) for path in ignore}
    for entry in os.scandir(root):
        if all(os.path.exists(f"{entry.path}/{name}") for name in _GRADING_OUTPUT):
            ignored.add(entry.name)

    def enter(name: str) -> bool:
        return name not in ignored and not _JUNK.fullmatch(posixpath.basename(name))

    for member in folder_members(root, enter):
        allowance.spend(entries=1)
        if member.name not in ignored:
            yield member


class _Reader(Struct):
    wanted: Callable[[str], int]
    encoding: str | None
    unwrap: bool
    resource_bytes: int = 0

    def files(
        self, members: Iterable[Member], above: tuple[str, ...], limits: _Limits, depth: int
    ) -> Iterator[File]:
        """Yields the files of one folder or archive, whose own path is `above`."""
        folders: dict[tuple[str, ...], None] = {}
        filled: set[tuple[str, ...]] = set()
        junk_seen: set[tuple[str, ...]] = set()
        for member in members:
            written = self._split(member.name)
            own = tuple(part for part in written if part not in ("", "."))
            if not own:
                continue
            if escaping := _escaping(written, own, above):
                yield escaping
                continue
            filled.update(own[:length] for length in range(len(own)))
            if junk_at := next((at for at, part in enumerate(own, 1) if _JUNK.fullmatch(part)), 0):
                if (junk := above + own[:junk_at]) not in junk_seen:
                    junk_seen.add(junk)
                    yield File("/".join(junk), junk, skip="is hidden or was made by a tool", junk=True)
            elif member.folder:
                folders[own] = None
            elif member.link is not None:
                yield _link(member.link, own, above)
            else:
                yield from self._contents(member, above + own, limits, depth)
        for own in folders:
            if own not in filled:
                yield File("/".join(above + own), (*above, *own, ""), skip="is an empty folder")

    def _contents(self, member: Member, parts: tuple[str, ...], limits: _Limits, depth: int) -> list[File]:
        path = "/".join(parts)
        is_archive = ARCHIVE.search(parts[-1])
        max_bytes = MAX_ARCHIVE_BYTES if is_archive else self.wanted(parts[-1])
        if member.read is None:
            return [File(path, parts, skip="is not a regular file")]
        if self.unwrap and is_wrapped(parts[-1]):
            file = self._unwrapped(member.size, member.read, parts)
            limits.keep(len(file.data or b""))
            return [file]
        if not max_bytes:
            return [File(path, parts, resource=self._resource(member.size, member.read, parts[-1]))]
        if member.size > max_bytes:
            return [File(path, parts, refusal=f"is larger than the limit of {max_bytes // MIB} MiB")]
        if is_archive and depth == MAX_NESTING:
            return [
                File(path, parts, refusal=f"is past the limit of {MAX_NESTING} archives inside one another")
            ]
        inner = (
            limits if depth else _Limits(Allowance(max_entries=20_000, max_unpacked_mib=256), max_kept_mib=8)
        )
        try:
            if not is_archive:
                limits.keep(member.size)
                return [File(path, parts, member.read())]
            members = archive_members(io.BytesIO(member.read()), inner.allowance)
            files = list(self.files(members, parts, inner, depth + 1))
        except ArchiveError as error:
            if isinstance(error, TooLarge) and (depth or not is_archive):
                raise  # the limit belongs to the enclosing archive
            return [File(path, parts, refusal=str(error))]
        if not depth:
            limits.allowance.spend(entries=len(files))
            limits.keep(inner.kept_bytes)
        return files or [File(path, parts, skip="is an empty archive")]

    def _resource(self, size: int, read: Callable[[], bytes], name: str) -> bytes | None:
        """Reads a data file while there is room. One that is not read matters only if a program uses it."""
        fits = size <= MIB and self.resource_bytes + size <= MAX_RESOURCE_BYTES
        if is_data(name):
            fits = fits or size <= SMALL_RESOURCE_BYTES
        else:  # half of the room is left to the usual kinds
            fits = may_be_data(name) and size <= MIB // 8 and self.resource_bytes <= MAX_RESOURCE_BYTES // 2
        if not fits:
            return None
        self.resource_bytes += size
        try:
            return read()
        except TooLarge:
            raise
        except ArchiveError:
            return None

    def _unwrapped(self, size: int, read: Callable[[], bytes], parts: tuple[str, ...]) -> File:
        path = "/".join(parts)
        try:
            if size > MAX_WRAPPED_BYTES:
                raise ValueError(f"is larger than the limit of {MAX_WRAPPED_BYTES // MIB} MiB")
            name, data = unwrap(parts[-1], read())
            if len(data) > self.wanted(name):
                raise ValueError(f"holds more source than the limit of {self.wanted(name) // MIB} MiB")
        except TooLarge:
            raise
        except (ArchiveError, ValueError) as error:
            return File(path, parts, refusal=str(error), wrapped=True)
        return File(path, (*parts[:-1], name), data, wrapped=True)

    def _split(self, name: str) -> list[str]:
        """Splits a path at either kind of slash, into parts that are valid, composed Unicode."""
        if name.isascii():
            return re.split(r"[/\\]", name)
        # Decoding comes first: in Shift-JIS and Big5, a character's second byte may be a backslash.
        decoded = "/".join(map(self._decoded, name.split("/")))
        parts = (part.encode(errors="surrogateescape") for part in re.split(r"[/\\]", decoded))
        return [unicodedata.normalize("NFC", part.decode(errors="backslashreplace")) for part in parts]

    def _decoded(self, part: str) -> str:
        if self.encoding and re.search("[\udc80-\udcff]", part):
            return part.encode(errors="surrogateescape").decode(self.encoding, errors="surrogateescape")
        return part


def _escaping(written: list[str], own: tuple[str, ...], above: tuple[str, ...]) -> File | None:
    """Returns a refused file, placed with its likely owner, if the path is absolute or holds `..`."""
    absolute = len(written) > 1 and re.fullmatch(r"([A-Za-z]:)?", written[0])
    if not absolute and ".." not in own:
        return None
    owner = own[-1:] if absolute else own[: own.index("..")] + own[-1:]
    return File(
        "/".join((*above, *written)), above + owner, refusal="has a path that leads out of its folder"
    )


def _link(link: str, own: tuple[str, ...], above: tuple[str, ...]) -> File:
    parts = above + own
    target = posixpath.normpath(posixpath.join(*own[:-1], link.replace("\\", "/")))
    if target.startswith(("/", "../")) or target == "..":
        return File("/".join(parts), parts, refusal="is a link that leads out of the submission")
    return File("/".join(parts), parts, skip="is a link, and links are not followed")
