"""Builds a program from a source, and keeps it in the cache."""

import os
import shutil
import tempfile
from pathlib import Path

import msgspec

from judge.core.cache import digest_of, prune_sometimes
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
_IN_USE_S = 600


def build(source: Source, sandbox: Sandbox) -> Program:
    """Compiles a source, once. Raises CompileError if the source is at fault, HostError if the machine is."""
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
            prune_sometimes(draft, CACHE_BYTES, _IN_USE_S)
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
    """Moves a build into the cache. If another process was first, returns the record of that build."""
    try:
        draft.rename(kept)
    except OSError:
        if first := _recorded(kept):
            return first
        shutil.rmtree(kept)
        draft.rename(kept)
    return None
