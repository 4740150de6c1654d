"""Gets a toolchain ready, once: finds it, runs its set-up, and proves it with a self-test in the sandbox."""

import fcntl
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from judge.core.cache import code_digest, digest_of, prune
from judge.core.paths import cache_folder
from judge.errors import HostError
from judge.languages.catalog import Language, languages
from judge.languages.compiler import LIMITS, compile_in, run_tools, write_files
from judge.languages.contents import contents_of, is_whole
from judge.languages.installation import Toolchain, locate, missing, tools_on_path
from judge.languages.layout import CompileError
from judge.languages.runner import Program
from judge.languages.source import Source
from judge.sandbox.facts import Facts, Limits, describe_exit
from judge.sandbox.sandbox import Sandbox

_SETUP_LIMITS = replace(LIMITS, cpu_ms=300_000, wall_ms=900_000)
_SELF_TEST_LIMITS = Limits(cpu_ms=10_000, wall_ms=60_000, memory_kib=256 << 10, output_bytes=1 << 20)
_UNUSED_S = 30 * 24 * 3600

_ready: dict[tuple[str, str, str | None, str | None], Toolchain] = {}


def toolchain(language_id: str, sandbox: Sandbox) -> Toolchain:
    """Returns a language's toolchain, ready to use. Raises HostError, with what to install, if it fails."""
    key = language_id, sandbox.isolation, os.environ.get("PATH"), os.environ.get("XDG_CACHE_HOME")
    if key not in _ready or not is_whole(_ready[key].prepared, _ready[key].contents):
        _ready[key] = _from_cache(languages()[language_id], sandbox)
    return _ready[key]


def self_test(found: Toolchain, sandbox: Sandbox) -> Toolchain:
    """Builds and runs the language's test program. Returns the toolchain with its usual denials."""
    language = found.language
    source = Source(language.id, {"self-test": language.self_test.encode()})
    with tempfile.TemporaryDirectory(dir=Path(found.prepared).parent) as folder:
        program = Program(found, sandbox, folder, compile_in(Path(folder), source, found, sandbox))
        with program.start() as runner:
            facts = runner.run(b"40 2\n", _SELF_TEST_LIMITS)
            if not facts.succeeded or facts.stdout.split() != [b"42"]:
                raise _failure(facts)
            denials = runner.all_denials(b"40 2\n", _SELF_TEST_LIMITS)
    return replace(found, usual_denials=(*found.usual_denials, *sorted(denials)))


def _from_cache(language: Language, sandbox: Sandbox) -> Toolchain:
    stamps = [_stamp(tool) for tool in tools_on_path(language)]
    identity = digest_of(stamps, sys.version, code_digest("languages", "sandbox"), sandbox.isolation)
    name = f"{language.id}-{identity[:16]}"
    folder = cache_folder().resolve() / "toolchains" / name
    folder.parent.mkdir(parents=True, exist_ok=True)
    if language.kind == "native" and os.statvfs(folder.parent).f_flag & getattr(os, "ST_NOEXEC", 0):
        raise HostError(
            f"{language.name} programs cannot run from {cache_folder()}, whose disk is mounted noexec.",
            "Set XDG_CACHE_HOME to a folder on another disk.",
        )
    record = folder.with_suffix(".json")
    with open(folder.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with suppress(FileNotFoundError, msgspec.DecodeError):
            found = msgspec.json.decode(record.read_bytes(), type=Toolchain)
            if (
                found.fingerprint == _fingerprint(found, name)
                and found.prepared == str(folder)
                and is_whole(folder, found.contents)
            ):
                return found
        record.unlink(missing_ok=True)
        prune(folder.parent, 0, _UNUSED_S)  # each upgrade leaves a set-up behind; every use touches the lock
        found = replace(locate(language), prepared=str(folder))
        found = _set_up(replace(found, fingerprint=_fingerprint(found, name)), sandbox)
        record.with_suffix(".new").write_bytes(msgspec.json.encode(found))
        record.with_suffix(".new").replace(record)
        return found


def _set_up(found: Toolchain, sandbox: Sandbox) -> Toolchain:
    """Runs the set-up and the self-test with each list of options, fastest first, until one passes."""
    language, folder, failure = found.language, Path(found.prepared), ""
    for options in language.options:
        candidate = replace(found, options=tuple(found.fill(options)))
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        files = {"self-test" + language.extensions[0]: language.self_test} | language.setup.files
        write_files(folder, {name: text.encode() for name, text in files.items()})
        for name in language.setup.copies:
            shutil.copyfile(Path(__file__).with_name(language.id) / name, folder / Path(name).name)
        commands = map(candidate.fill, language.setup.commands)
        runs = (
            run_tools(folder, commands, candidate, sandbox, _SETUP_LIMITS) if language.setup.commands else []
        )
        try:
            if runs and not runs[-1].succeeded:
                raise _failure(runs[-1])
            return replace(self_test(candidate, sandbox), contents=contents_of(folder))
        except CompileError as error:
            failure = error.messages.strip()[:1000]
    raise missing(language, f"its self-test failed: {failure}")


def _failure(facts: Facts) -> CompileError:
    said = (facts.stdout + facts.stderr).decode(errors="replace")
    return CompileError(f"{facts.exceeded or describe_exit(facts)}\n{said}")


def _fingerprint(found: Toolchain, name: str) -> str:
    """Returns a digest of what an upgrade changes while a shim stays the same: the real tool and headers."""
    headers = [path for path in found.fill(found.language.compiler_reads) if path.endswith("/include")]
    return digest_of(name, found.version, *map(_stamp, [found.tool, *found.places.values(), *headers]))


def _stamp(path: str) -> str:
    try:
        status = os.stat(path)
    except OSError:
        return ""
    return f"{os.path.realpath(path)} {status.st_size} {status.st_mtime_ns}"
