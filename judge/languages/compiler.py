"""Compiles a source in a folder of its own, inside the sandbox."""

import errno
import marshal
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct

from judge.errors import HostError
from judge.languages import jvm
from judge.languages.catalog import Language
from judge.languages.installation import Toolchain
from judge.languages.layout import CompileError, compiled_files, laid_out, options_for
from judge.languages.source import Source
from judge.sandbox.facts import Facts, Limits
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.session import Script, Session
from judge.sandbox.walls import Walls

LIMITS = Limits(cpu_ms=30_000, wall_ms=120_000, memory_kib=2 << 20, output_bytes=256 << 20)
_MESSAGE_CHARACTERS = 16_000
_OVER = {
    "cpu": "took too long",
    "memory": "needed too much memory",
    "output": "wrote too much",
    "disk": "wrote too much",
    "threads": "started too many threads",
}


class Compiled(Struct, frozen=True):
    entry: str  # the main file, or the main class
    files: tuple[str, ...]
    messages: str
    code: bytes = b""  # a forked program's, with the standard modules that it imports
    imports: tuple[str, ...] = ()


def compile_in(folder: Path, source: Source, toolchain: Toolchain, sandbox: Sandbox) -> Compiled:
    language = toolchain.language
    files = laid_out(language, source)
    try:
        write_files(folder, files)
    except OSError as error:
        if error.errno in (errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG):
            raise CompileError(f"A file cannot be saved under its name: {error.strerror}.") from None
        raise
    sources = compiled_files(language, files)
    if language.kind == "forked":
        script = Script(_precompiler(), "/")
        with Session(sandbox, Walls(str(folder), toolchain.reads()), {}, script) as session:
            facts = session.run(["precompile", *sources], b"", LIMITS)
        messages = _messages(facts, facts.stderr, language, folder)
        code, imports = marshal.loads(facts.stdout)
        return Compiled(sources[0], tuple(files), messages, code, tuple(imports))

    options = options_for(language, toolchain.options, files)
    each = sources if "{source}" in language.compile else sources[:1]
    values = {"sources": sources, "main": sources[0], "options": options}
    commands = [toolchain.fill(language.compile, source=name, **values) for name in each]
    runs = run_tools(folder, commands, toolchain, sandbox, LIMITS)
    messages = "".join(_messages(facts, facts.stdout + facts.stderr, language, folder) for facts in runs)
    entry = jvm.main_class(folder, sources[0]) if language.kind == "jvm" else sources[0]
    if not entry:
        raise CompileError("No class has `public static void main(String[] args)`.")
    if language.kind == "native":  # the linker may not set a mode, and could not leave a link here
        os.chmod(folder / "program", 0o700)
    return Compiled(entry, tuple(files), messages)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        if "/" in name:
            os.makedirs(os.path.join(folder, os.path.dirname(name)), exist_ok=True)
        if not name.endswith("/"):
            (folder / name).write_bytes(content)


def run_tools(
    folder: Path,
    commands: Iterable[list[str]],
    toolchain: Toolchain,
    sandbox: Sandbox,
    limits: Limits,
) -> list[Facts]:
    """Runs the commands in turn, as far as the first that fails."""
    walls = Walls(str(folder), toolchain.reads(compiling=True), writable=True, compiling=True)
    places = {"PATH": f"{toolchain.home}/bin:/usr/bin:/bin", "HOME": str(folder), "TMPDIR": str(folder)}
    runs = []
    with Session(sandbox, walls, toolchain.environment() | places) as session:
        for command in commands:
            runs.append(session.run(command, b"", limits))
            if not runs[-1].succeeded:
                break
    return runs


def hints_for(language: Language, text: str) -> str:
    return "".join(f"{hint}\n" for pattern, hint in language.hints.items() if re.search(pattern, text))


def _messages(facts: Facts, said: bytes, language: Language, folder: Path) -> str:
    """The warnings of a compile that succeeded. For any other, raises the error of whoever is at fault."""
    text = said[: 4 * _MESSAGE_CHARACTERS].decode(errors="replace").replace(f"{folder}/", "")
    if len(text) > _MESSAGE_CHARACTERS:
        text = text[:_MESSAGE_CHARACTERS] + "\n[...]\n"
    if facts.succeeded:
        return text
    if facts.exceeded in _OVER:
        raise CompileError(f"Compiling {_OVER[facts.exceeded]}, and was stopped.\n{text}")
    if facts.exceeded == "wall" or facts.status == -9:
        raise HostError(f"The {language.name} compiler was starved of time or memory.", "Try fewer --jobs.")
    if (
        re.search("No space left|quota exceeded", text)
        and shutil.disk_usage(folder).free < LIMITS.output_bytes
    ):
        raise HostError(
            f"The disk that holds {folder.parent} is full.", "Free some space, and run this again."
        )
    raise CompileError(hints_for(language, text) + text)


@cache
def _precompiler() -> bytes:
    path = Path(__file__).with_name("precompile.py")
    return marshal.dumps(compile(path.read_bytes(), path.name, "exec"))
