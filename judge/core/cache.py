"""Cache keys, measurements that are taken once on a host, and pruning."""

import hashlib
import os
import shutil
import time
import weakref
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from judge.core.paths import PACKAGE, cache_folder

T = TypeVar("T")
_BLOCK_BYTES = 4096


def digest_of(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()


def code_digest(*parts: str) -> str:
    """Returns a digest of these parts of the package, so that new code never reuses what old code made."""
    return digest_of(*(_content_digest(os.path.join(PACKAGE, part)) for part in parts))


@cache
def _content_digest(path: str) -> bytes:
    """Returns the digest of a file, or of all the files under a folder."""
    if os.path.isdir(path):
        names = sorted(set(os.listdir(path)) - {"__pycache__"})
        return hashlib.sha256(b"".join(_content_digest(f"{path}/{name}") for name in names)).digest()
    with open(path, "rb", buffering=0) as file:
        return hashlib.sha256(file.read()).digest()


def measured_once(what: str, key: object, kind: Any, measure: Callable[[], T]) -> T:
    """Returns the saved measurement, of type `kind`. If it is missing or damaged, measures and saves it."""
    file = _file(what, key)
    with suppress(FileNotFoundError, msgspec.DecodeError):
        kept: T = msgspec.json.decode(file.read_bytes(), type=kind)
        return kept
    measured = measure()
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(msgspec.json.encode(measured))
    return measured


def remembered(name: str, key: object, kind: Any, make: Callable[[], tuple[T, bool]]) -> T:
    """Returns the value kept under this name and key. Else `make` gives one, and whether to keep it."""
    file, digest = cache_folder() / f"{name}.json", digest_of(key)
    with suppress(OSError, msgspec.DecodeError):
        kept_digest, kept = msgspec.json.decode(file.read_bytes(), type=tuple[str, msgspec.Raw])
        if kept_digest == digest:
            value: T = msgspec.json.decode(kept, type=kind)
            return value
    value, may_keep = make()
    if may_keep:
        with suppress(OSError):  # a read-only cache only costs time
            file.parent.mkdir(parents=True, exist_ok=True)
            partial = file.with_suffix(f".{os.getpid()}")
            partial.write_bytes(msgspec.json.encode((digest, value)))
            partial.replace(file)
    return value


def stamps_under(folder: Path | str) -> list[tuple[bytes, int, int]]:
    """Returns the name, size and time of change of each file: much quicker than reading them."""
    stamps = []
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                stamps.append((os.fsencode(entry.name), entry.stat().st_size, entry.stat().st_ctime_ns))
            elif entry.name != "__pycache__":
                stamps += stamps_under(entry.path)
    return stamps


class CacheWatch:
    """Tells a long-lived worker that the cache was cleared, and with it the programs that it has built."""

    def __init__(self) -> None:
        cache_folder().mkdir(parents=True, exist_ok=True)
        self._descriptor = os.open(cache_folder() / "in-use", os.O_RDONLY | os.O_CREAT, 0o600)
        weakref.finalize(self, os.close, self._descriptor)

    @property
    def was_cleared(self) -> bool:
        return os.fstat(self._descriptor).st_nlink == 0


def is_measured(what: str, key: object) -> bool:
    return _file(what, key).exists()


def prune(folder: Path, max_bytes: int, keep_seconds: float) -> None:
    """Deletes the least recently used entries of a cache folder, until the rest fit in `max_bytes`.

    Files and folders whose names differ only in the extension are one entry. Using an entry must update the
    modification time of one of them. An entry that was used in the last `keep_seconds` always stays.
    """
    paths: dict[str, list[Path]] = defaultdict(list)
    for path in folder.iterdir():
        paths[path.stem].append(path)
    entries = []
    for parts in paths.values():
        with suppress(OSError):  # another process is pruning too
            entries.append((max(part.stat().st_mtime for part in parts), sum(map(disk_bytes, parts)), parts))
    total_bytes = 0
    for used_at, size, parts in sorted(entries, reverse=True):
        total_bytes += size
        if total_bytes > max_bytes and used_at < time.time() - keep_seconds:
            for part in parts:
                if part.is_dir():
                    shutil.rmtree(part, ignore_errors=True)
                else:
                    part.unlink(missing_ok=True)


def prune_sometimes(added: Path, max_bytes: int, keep_seconds: float) -> None:
    """Prunes the folder of a new entry, by chance: about once for each eighth of `max_bytes` that is added.

    Pruning reads the whole folder, and an exact count would need a lock.
    """
    if int(digest_of(added.name), 16) % (max_bytes // 8) < disk_bytes(added):
        prune(added.parent, max_bytes, keep_seconds)


def disk_bytes(path: Path) -> int:
    """Returns the size of a file, or of a folder with its contents. Each counts as one block at least."""
    return sum(max(part.lstat().st_size, _BLOCK_BYTES) for part in (path, *path.rglob("*")))


def _file(what: str, key: object) -> Path:
    host = os.uname()
    return cache_folder() / what / f"{digest_of(key, host.nodename, host.machine)[:32]}.json"
