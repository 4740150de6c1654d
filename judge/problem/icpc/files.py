"""Reads a package's folder or zip as one table of files. Nothing is unpacked."""

import os
import posixpath
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from judge.core.archives import Allowance, ArchiveError, Member, archive_members, folder_members
from judge.core.text import decode
from judge.errors import SpecError
from judge.languages.catalog import language_of

MAX_FILES = 50_000
MAX_FILE_BYTES = 256 << 20
MAX_TOTAL_BYTES = 4 << 30
MAX_DEPTH = 20  # of folders, and of links to links

_HEADER_ENDINGS = (".h", ".hh", ".hpp", ".hxx")
# Judging reads these, so a bad link among them is an error. Elsewhere it spoils only what uses it.
_NEEDED = (
    "data",
    "output_validator",
    "include",
    "static_validator",
    "problem.yaml",
    ".timelimit",
    "domjudge",
)
_LEAVES = "leaves the package"

_Table = dict[str, Member | str]  # by path from the top; a link is its target's path from the top


class Files(Struct, frozen=True):
    path: Path
    table: dict[str, Member]  # in order of path
    unreadable: dict[str, str]  # the bad links among them, each with what is wrong, such as `_LEAVES`

    def __contains__(self, name: str) -> bool:
        return name in self.table

    def read(self, name: str) -> bytes:
        read = self.table[name].read
        if read is None:
            raise _link_error(self.path / name, self.unreadable[name])
        try:
            return read()
        except ArchiveError as error:
            raise self.error(name, f"This file {error}.") from None

    def text(self, name: str) -> str:
        return decode(self.read(name)).replace("\r\n", "\n")

    def under(self, folder: str) -> list[str]:
        """Lists the files at any depth, by path from the folder."""
        return [name[len(folder) + 1 :] for name in self.table if name.startswith(f"{folder}/")]

    def children(self, folder: str) -> list[str]:
        """Lists the files and folders directly inside, by path from the top."""
        return list(dict.fromkeys(f"{folder}/{name.partition('/')[0]}" for name in self.under(folder)))

    def error(self, name: str, message: str, hint: str = "", line: int | None = None) -> SpecError:
        return SpecError(message, hint, str(self.path / name), line)


@contextmanager
def open_files(path: Path) -> Iterator[Files]:
    if path.is_dir():
        yield _resolved(path, _folder_table(path))
        return
    with path.open("rb") as stream:
        # A file may be read more than once, so the total size is limited in `_limit_sizes` instead.
        allowance = Allowance(MAX_FILES, max_unpacked_mib=1 << 30)
        try:
            members = list(archive_members(stream, allowance))
        except ArchiveError as error:
            raise SpecError(f"This archive {error}.", file=str(path)) from None
        yield _resolved(path, _archive_table(path, members))


def _ignored(name: str) -> bool:
    """The format leaves out names that start with a dot or a dash. Tools leave the other two behind."""
    parts = name.removesuffix(".timelimit").split("/")
    return any(part.startswith((".", "-")) or part in ("__MACOSX", "__pycache__") for part in parts)


def _folder_table(path: Path) -> _Table:
    top = path.resolve()

    def beside(target: str) -> Member | None:
        file = top.parent / target
        if not file.is_file():
            return None
        status = file.stat()
        return Member(target, status.st_size, file.read_bytes, stamp=str(status.st_mtime_ns))

    table: _Table = {}
    for count, member in enumerate(folder_members(top, lambda name: not _ignored(name)), 1):
        _limit_count(path, count)
        if _ignored(member.name):
            continue
        if member.link is not None:
            target = os.path.relpath(os.path.realpath(top / member.name), top)
            table[member.name] = _shared_source(member.name, target, beside) or target
        elif member.read:
            table[member.name] = member
    return table


def _archive_table(path: Path, members: list[Member]) -> _Table:
    named = {}
    for member in members:
        name = posixpath.normpath(member.name.replace("\\", "/"))
        if _leaves(name):
            raise SpecError(f"The path {member.name} leaves the package.", file=str(path))
        if (member.read or member.link) and not _ignored(name):
            named[name] = member
    top = _top_folder(path, list(named))

    def beside(target: str) -> Member | None:
        member = named.get(posixpath.normpath(f"{top}../{target}"))
        return member if member and member.read else None

    table: _Table = {}
    for name, member in (
        (name.removeprefix(top), each) for name, each in named.items() if name.startswith(top)
    ):
        table[name] = member
        if member.link:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), member.link))
            table[name] = _shared_source(name, target, beside) or target
    return table


def _shared_source(link: str, target: str, beside: Callable[[str], Member | None]) -> Member | None:
    """Follows a link out of the package, but only to source code within the folder that holds the package.

    Contests share headers that way. Following any other link could show a private file as a test.
    """
    within = target.removeprefix("../")
    if within == target or _ignored(within) or link.startswith("data/"):  # `_ignored` also stops a second ..
        return None
    is_source = all(name.endswith(_HEADER_ENDINGS) or language_of(name) for name in (link, within))
    return beside(within) if is_source else None


def _top_folder(path: Path, names: list[str]) -> str:
    tops = [name.removesuffix("problem.yaml") for name in names if name.split("/")[-1] == "problem.yaml"]
    nearest = [top for top in tops if top.count("/") == min(top.count("/") for top in tops)]
    if len(nearest) > 1:
        raise SpecError("This archive holds several packages.", "Unpack it, and name one.", str(path))
    if not nearest:
        raise SpecError("This archive is not a problem package: it has no problem.yaml.", file=str(path))
    return nearest[0]


def _resolved(path: Path, table: _Table) -> Files:
    """Replaces each link with the file, or all the files, that it leads to."""
    contents = _folder_contents(path, table)
    files: dict[str, Member] = {}
    unreadable: dict[str, str] = {}
    pending = [(name, name, 0) for name in table]
    while pending:
        name, target, depth = pending.pop()
        found = table.get(target) or _through_link(table, target)
        if depth > MAX_DEPTH or not (found or target in contents):
            fault = _LEAVES if _leaves(target) else "leads to no file of the package"
            if name.startswith(_NEEDED):
                raise _link_error(path / name, fault)
            files[name], unreadable[name] = Member(name), fault
        elif isinstance(found, Member):
            files[name] = found
        elif found:
            pending.append((name, found, depth + 1))
        else:
            pending += [(name + inner[len(target) :], inner, depth) for inner in contents[target]]
        _limit_count(path, len(files) + len(pending))
    _limit_sizes(path, files)
    return Files(path, dict(sorted(files.items())), unreadable)


def _folder_contents(path: Path, table: _Table) -> dict[str, list[str]]:
    """Returns the names at any depth in each folder."""
    contents: dict[str, list[str]] = {}
    for name in table:
        if name.count("/") > MAX_DEPTH:
            raise SpecError(f"Folders nest more than {MAX_DEPTH} deep.", file=str(path))
        folder = name
        while folder := posixpath.dirname(folder):
            contents.setdefault(folder, []).append(name)
    return contents


def _through_link(table: _Table, name: str) -> str | None:
    """Returns the path with a linked folder in it replaced by that link's target."""
    folder = name
    while folder := folder.rpartition("/")[0]:
        if isinstance(target := table.get(folder), str):
            return target + name[len(folder) :]
    return None


def _leaves(name: str) -> bool:
    return name.startswith("/") or name.split("/")[0] == ".." or name[1:3] == ":/"


def _link_error(link: Path, fault: str) -> SpecError:
    return SpecError(f"This link {fault}.", "Put a copy of its target in its place.", str(link))


def _limit_count(path: Path, count: int) -> None:
    if count > MAX_FILES:
        raise SpecError(f"The package has more than the limit of {MAX_FILES:,} files.", file=str(path))


def _limit_sizes(path: Path, files: dict[str, Member]) -> None:
    for name, file in files.items():
        if file.size > MAX_FILE_BYTES:
            message = f"This file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB."
            raise SpecError(message, file=str(path / name))
    if sum(file.size for file in files.values()) > MAX_TOTAL_BYTES:
        raise SpecError(
            f"The package is larger than the limit of {MAX_TOTAL_BYTES >> 30} GiB.", file=str(path)
        )
