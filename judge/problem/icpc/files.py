"""A package's folder or zip as one table of files. Nothing is unpacked; links are followed in the table."""

import os
import posixpath
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec import Struct

from judge.errors import SpecError

MAX_FILES = 50_000
MAX_FILE_BYTES = 256 << 20
MAX_TOTAL_BYTES = 4 << 30
MAX_DEPTH = 20  # of folders, and of links to links
_MAX_LINK_BYTES = 4096

# Encrypted members raise RuntimeError, and so do unknown methods of compression.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeDecodeError)


class File(Struct, frozen=True):
    size: int
    stamp: str  # changes whenever the content does
    read: Callable[[], bytes]


Table = dict[str, "File | str"]  # by path from the top; a link is its target's path from the top


class Files(Struct, frozen=True):
    path: Path
    table: dict[str, File]  # in order of path

    def __contains__(self, name: str) -> bool:
        return name in self.table

    def read(self, name: str) -> bytes:
        try:
            return self.table[name].read()
        except _DAMAGE as error:
            raise self.error(name, f"This file cannot be unpacked: {error}") from None

    def text(self, name: str) -> str:
        return self.read(name).decode("utf-8-sig", errors="replace").replace("\r\n", "\n")

    def under(self, folder: str) -> list[str]:
        """The files at any depth, by path from the folder."""
        return [name[len(folder) + 1 :] for name in self.table if name.startswith(f"{folder}/")]

    def children(self, folder: str) -> list[str]:
        """The files and folders directly inside, by path from the top."""
        return list(dict.fromkeys(f"{folder}/{name.partition('/')[0]}" for name in self.under(folder)))

    def error(self, name: str, message: str, hint: str = "", line: int | None = None) -> SpecError:
        return SpecError(message, hint, str(self.path / name), line)


@contextmanager
def open_files(path: Path) -> Iterator[Files]:
    if path.is_dir():
        yield _listed(path, _folder_table(path))
        return
    try:
        with zipfile.ZipFile(path) as archive:
            yield _listed(path, _zip_table(path, archive))
    except zipfile.BadZipFile as error:
        raise SpecError(f"This is not a whole zip archive: {error}.", file=str(path)) from None


def _ignored(name: str) -> bool:
    """The format leaves out names that start with a dot or a dash. The others are what tools leave behind."""
    parts = name.removesuffix(".timelimit").split("/")
    return any(part.startswith((".", "-")) or part in ("__MACOSX", "__pycache__") for part in parts)


def _folder_table(path: Path) -> Table:
    top = path.resolve()
    table: Table = {}
    folders = [top]
    while folders:
        for entry in folders.pop().iterdir():
            name = entry.relative_to(top).as_posix()
            if _ignored(name):
                continue
            status = entry.lstat()
            if stat.S_ISLNK(status.st_mode):
                table[name] = os.path.relpath(os.path.realpath(entry), top)
            elif stat.S_ISDIR(status.st_mode):
                folders.append(entry)
            elif stat.S_ISREG(status.st_mode):
                stamp = f"{status.st_ino}:{status.st_mtime_ns}:{status.st_ctime_ns}"
                table[name] = File(status.st_size, stamp, entry.read_bytes)
            _limit_count(path, len(table) + len(folders))
    return table


def _zip_table(path: Path, archive: zipfile.ZipFile) -> Table:
    _limit_count(path, len(archive.filelist))
    members = {}
    for member in archive.filelist:
        name = posixpath.normpath(member.filename.replace("\\", "/"))
        if _leaves(name):
            raise SpecError(f"The path {member.filename} leaves the package.", file=str(path))
        if not member.filename.endswith(("/", "\\")) and not _ignored(name):
            members[name] = member
    top = _top_folder(path, list(members))
    table: Table = {}
    for name, member in members.items():
        if not name.startswith(top):
            continue
        name = name.removeprefix(top)
        table[name] = file = File(member.file_size, str(member.CRC), partial(_unpacked, archive, member))
        if stat.S_ISLNK(member.external_attr >> 16) and file.size <= _MAX_LINK_BYTES:
            target = Files(path, {name: file}).text(name)
            table[name] = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
    return table


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Asks for no more than the stated size, which the limits have seen."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise RuntimeError("only stored and deflated files are read")  # zipfile does not bound the others
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1)


def _top_folder(path: Path, names: list[str]) -> str:
    tops = [name.removesuffix("problem.yaml") for name in names if name.split("/")[-1] == "problem.yaml"]
    nearest = [top for top in tops if top.count("/") == min(top.count("/") for top in tops)]
    if len(nearest) > 1:
        raise SpecError("This archive holds several packages.", "Unpack it, and name one.", str(path))
    if not nearest:
        raise SpecError("This archive is not a problem package: it has no problem.yaml.", file=str(path))
    return nearest[0]


def _listed(path: Path, table: Table) -> Files:
    """Each link gives way to the file, or all the files, that it leads to."""
    for name, target in table.items():
        if isinstance(target, str) and _leaves(target):
            hint = "Put a copy of its target in its place."
            raise SpecError("This link leaves the package.", hint, str(path / name))
    contents: dict[str, list[str]] = {}
    for name in table:
        if name.count("/") > MAX_DEPTH:
            raise SpecError(f"Folders nest more than {MAX_DEPTH} deep.", file=str(path))
        folder = name
        while folder := posixpath.dirname(folder):
            contents.setdefault(folder, []).append(name)
    files: dict[str, File] = {}
    pending = [(name, name, 0) for name in table]
    while pending:
        name, target, depth = pending.pop()
        found = table.get(target) or _through_link(table, target)
        if depth > MAX_DEPTH or not (found or target in contents):
            raise SpecError("This link leads to no file of the package.", file=str(path / name))
        if isinstance(found, File):
            files[name] = found
        elif found:
            pending.append((name, found, depth + 1))
        else:
            pending += [(name + inner[len(target) :], inner, depth) for inner in contents[target]]
        _limit_count(path, len(files) + len(pending))
    _limit_sizes(path, files)
    return Files(path, dict(sorted(files.items())))


def _through_link(table: Table, name: str) -> str | None:
    """The same path with a linked folder in it replaced by that link's target."""
    folder = name
    while folder := posixpath.dirname(folder):
        if isinstance(target := table.get(folder), str):
            return target + name[len(folder) :]
    return None


def _leaves(name: str) -> bool:
    return name.startswith("/") or name.split("/")[0] == ".." or name[1:3] == ":/"


def _limit_count(path: Path, count: int) -> None:
    if count > MAX_FILES:
        raise SpecError(f"The package has more than the limit of {MAX_FILES:,} files.", file=str(path))


def _limit_sizes(path: Path, files: dict[str, File]) -> None:
    for name, file in files.items():
        if file.size > MAX_FILE_BYTES:
            message = f"This file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB."
            raise SpecError(message, file=str(path / name))
    if sum(file.size for file in files.values()) > MAX_TOTAL_BYTES:
        raise SpecError(
            f"The package is larger than the limit of {MAX_TOTAL_BYTES >> 30} GiB.", file=str(path)
        )
