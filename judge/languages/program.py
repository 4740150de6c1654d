"""Source to program, compiled once and kept in the cache."""

import os
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from judge.core.cache import digest_of
from judge.core.paths import cache_folder
from judge.languages.compiler import Compiled, compile_in
from judge.languages.contents import is_whole
from judge.languages.layout import CompileError
from judge.languages.runner import Program
from judge.languages.source import Source
from judge.languages.toolchain import toolchain
from judge.sandbox.sandbox import Sandbox

__all__ = ["CompileError", "Program", "build"]

CACHE_BYTES = 1 << 30
_PRUNE_EVERY_BYTES = CACHE_BYTES // 8
_IN_USE_S = 600


def build(source: Source, sandbox: Sandbox) -> Program:
    """Raises CompileError where the source is at fault, and HostError where the machine is."""
    tools = toolchain(source.language, sandbox)
    key = digest_of(tools.fingerprint, source.digest)
    kept = cache_folder().resolve() / "programs" / key[:32]
    if compiled := _recorded(kept):
        os.utime(kept)
    else:
        kept.parent.mkdir(exist_ok=True)
        # The compiler writes only below `work`, so the record beside that is the judge's own.
        draft = Path(tempfile.mkdtemp(dir=kept.parent))
        try:
            (draft / "work").mkdir()
            compiled = compile_in(draft / "work", source, tools, sandbox)
            (draft / "record").write_bytes(msgspec.msgpack.encode(compiled))
            if int(key, 16) % _PRUNE_EVERY_BYTES < _size(draft):  # by chance, as a count would need a lock
                prune(kept.parent)
            compiled = _keep(draft, kept) or compiled
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return Program(tools, sandbox, str(kept / "work"), compiled)


def _recorded(kept: Path) -> Compiled | None:
    try:
        compiled = msgspec.msgpack.decode((kept / "record").read_bytes(), type=Compiled)
    except (FileNotFoundError, msgspec.DecodeError):
        return None
    return compiled if is_whole(kept / "work", compiled.contents) else None


def _keep(draft: Path, kept: Path) -> Compiled | None:
    """Gives the record of another judge's build, if that was kept first."""
    try:
        draft.rename(kept)
    except OSError:
        if first := _recorded(kept):
            return first
        shutil.rmtree(kept)
        draft.rename(kept)
    return None


def _size(kept: Path) -> int:
    return sum(max(file.stat().st_size, 65536) for file in os.scandir(kept / "work"))


def prune(programs: Path, room_bytes: int = CACHE_BYTES) -> None:
    """Drops the programs used longest ago, down to the cache's size."""
    used = []
    for folder in os.scandir(programs):
        with suppress(OSError):
            used.append((folder.stat().st_mtime, _size(Path(folder)), folder.path))
    for used_at, size, path in sorted(used, reverse=True):
        room_bytes -= size
        if room_bytes < 0 and used_at < time.time() - _IN_USE_S:
            with suppress(OSError):
                os.unlink(f"{path}/record")
            shutil.rmtree(path, ignore_errors=True)
