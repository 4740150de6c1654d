"""Compiles a source in a folder of its own, inside the sandbox."""

import errno
import marshal
import os
import re
import shlex
import tempfile
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.core.cache import measured_once
from judge.core.paths import cache_folder
from judge.errors import HostError
from judge.languages.build_plan import BuildPlan, plan_build
from judge.languages.catalog import Language
from judge.languages.contents import Contents, contents_of
from judge.languages.installation import Toolchain
from judge.languages.java import jvm
from judge.languages.layout import CompileError, compiled_files, options_for
from judge.languages.source import HOST_LANGUAGE, Source
from judge.sandbox.facts import Facts, Limits
from judge.sandbox.file_access import FileAccess
from judge.sandbox.host import check_hard_limits, check_thread_room, oom_kills
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.session import Script, Session

LIMITS = Limits(cpu_ms=30_000, wall_ms=120_000, memory_kib=2 << 20, output_bytes=256 << 20)
_MESSAGE_CHARACTERS = 16_000
# A driver quotes other names in its own way, and passes many in a temporary file.
_FEW_PLAIN_NAMES = re.compile(r"[\w.-]+(:[\w.-]+){0,2}", re.ASCII)
_OWN_FOLDER = "/proc/self/cwd"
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
    contents: Contents
    code: bytes = b""  # a forked program's, with the standard modules that it imports
    imports: tuple[str, ...] = ()
    for_sharing: bytes = b""  # what its shared process needs; empty if that does not model the program


def compile_in(
    folder: Path,
    source: Source,
    toolchain: Toolchain,
    sandbox: Sandbox,
    max_characters: int = _MESSAGE_CHARACTERS,
) -> Compiled:
    language = toolchain.language
    plan = plan_build(language, source)
    files = plan.files
    try:
        write_files(folder, files)
    except OSError as error:
        if error.errno in (errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.ENAMETOOLONG):
            raise CompileError(f"A file cannot be saved under its name: {error.strerror}.") from None
        raise
    sources = compiled_files(language, files)
    if language.kind == "forked":
        script = Script(own_script("precompile.py"), "/")
        with Session(sandbox, FileAccess(str(folder), toolchain.reads()), {}, script) as session:
            facts = session.run(["precompile", *sources], b"", LIMITS)
        messages = _messages(facts, facts.stderr, language, folder, max_characters)
        code, imports, for_sharing = marshal.loads(facts.stdout)
        contents = contents_of(folder)
        return Compiled(sources[0], tuple(files), messages, contents, code, tuple(imports), for_sharing)

    runs = _compiler_runs(folder, plan, toolchain, sandbox) if language.compile else []
    messages = "".join(
        _messages(facts, facts.stdout + facts.stderr, language, folder, max_characters) for facts in runs
    )
    entry = jvm.main_class(folder, sources[0]) if language.kind == "jvm" else sources[0]
    if language.compiled_extension:
        entry = os.path.splitext(sources[0])[0] + language.compiled_extension
    if not entry:
        raise CompileError("No class has `public static void main(String[] args)`.")
    if language.kind == "native":  # the linker may not set a mode, and could not leave a link here
        os.chmod(folder / "program", 0o700)
    return Compiled(entry, tuple(files), messages, contents_of(folder))


def _compiler_runs(folder: Path, plan: BuildPlan, toolchain: Toolchain, sandbox: Sandbox) -> list[Facts]:
    """Runs the compiler. After an error, tries again with an older or a newer standard, if one may help."""
    language, kills = toolchain.language, oom_kills()
    sources = compiled_files(language, plan.files)
    each = sources if "{source}" in language.compile else sources[:1]
    needed = (*plan.options, *(plan.libraries(toolchain) if plan.libraries else ()))

    def attempt(usual: Iterable[str], *more: str, swaps: Mapping[str, str] = {}) -> list[Facts]:
        options = [*options_for(replace(toolchain, options=tuple(usual)), plan.files), *needed, *more]
        values = {"sources": sources, "main": sources[0], "options": options}
        commands = [toolchain.fill(command, folder=folder) for command in plan.commands]
        commands += [toolchain.fill(language.compile, source=name, **values) for name in each]
        commands = [[swaps.get(word, word) for word in command] for command in commands]
        if language.dry_run and _FEW_PLAIN_NAMES.fullmatch(":".join(sources)):
            commands[-1:] = _driver_jobs(folder, commands[-1], toolchain, sandbox)
        return run_tools(folder, commands, toolchain, sandbox, LIMITS)

    runs = attempt(toolchain.options)
    if runs[-1].succeeded or runs[-1].exceeded:
        return runs
    plainest = toolchain.fill(language.options[-1])  # a static link, for one, cannot hold the largest arrays
    said = (runs[-1].stdout + runs[-1].stderr).decode(errors="replace")
    tried: list[str] = []
    # One error can hide the next, so this goes on while each try shows a new one.
    while (more := _retry_options(language, said)) != tried:
        tried, again = more, attempt(plainest, *toolchain.fill(more))
        if again[-1].succeeded:
            return again
        said += (again[-1].stdout + again[-1].stderr).decode(errors="replace")
    if language.newer_standard and re.search(language.newer_standard_when, said):
        again = attempt(toolchain.options, swaps=language.newer_standard)
        if again[-1].succeeded:
            return again
    if oom_kills() > kills:  # a compiler's driver reports a killed tool as it would any other error
        raise starved(language, "compiler")
    return runs


def _driver_jobs(folder: Path, command: list[str], toolchain: Toolchain, sandbox: Sandbox) -> list[list[str]]:
    """Returns the commands that a compiler's driver would run. They take less time without it."""

    def ask() -> list[list[str]]:
        (facts,) = run_tools(folder, [[*command, toolchain.language.dry_run]], toolchain, sandbox, LIMITS)
        if not facts.succeeded:
            raise CompileError("")
        jobs = filter(None, map(shlex.split, os.fsdecode(facts.stdout).splitlines()))
        # Its temporary folders are gone by now, so their files go into the working folder.
        inside = re.compile(rf"({re.escape(str(folder))}|{_OWN_FOLDER})(/[^/]+(?=/))*")
        return [[inside.sub(".", word) for word in job] for job in jobs]

    try:
        jobs = measured_once("driver-jobs", (toolchain.fingerprint, command), list[list[str]], ask)
    except CompileError:  # the real run will say why
        jobs = []
    return jobs or [command]


def _retry_options(language: Language, messages: str) -> list[str]:
    return [
        word for when, words in language.retry_when.items() if re.search(when, messages) for word in words
    ]


def starved(language: Language, what: str) -> HostError:
    return HostError(f"The {language.name} {what} was starved of time or memory.", "Try fewer --jobs.")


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
    """Runs the commands in order, and stops at the first that fails."""
    access = FileAccess(str(folder), toolchain.reads(compiling=True), writable=True, compiling=True)
    places = {
        "PATH": f"{toolchain.home}/bin:/usr/bin:/bin",
        "HOME": str(folder),
        "TMPDIR": _temporary(folder),
    }
    runs = []
    with Session(sandbox, access, toolchain.environment() | places) as session:
        for command in commands:
            runs.append(session.run(command, b"", limits))
            if not runs[-1].succeeded:
                break
    return runs


def _temporary(folder: Path) -> str:
    """Returns a name for the working folder. Swift's driver crashes on a TMPDIR that is not ASCII."""
    return str(folder) if str(folder).isascii() or not os.path.isdir(_OWN_FOLDER) else _OWN_FOLDER


def hints_for(language: Language, text: str) -> str:
    return "".join(f"{hint}\n" for pattern, hint in language.hints.items() if re.search(pattern, text))


def _messages(facts: Facts, said: bytes, language: Language, folder: Path, max_characters: int) -> str:
    """Returns the warnings of a compile. If it failed, raises CompileError or HostError."""
    text = said[: 4 * max_characters].decode(errors="replace").replace(f"{folder}/", "")
    if len(text) > max_characters:
        text = text[:max_characters] + "\n[...]\n"
    if facts.succeeded:
        return text
    check_hard_limits(facts, LIMITS)
    exceeded = (
        "output" if "File size limit exceeded" in text else facts.exceeded
    )  # as a driver tells of its tool
    if exceeded in _OVER:
        raise CompileError(f"Compiling {_OVER[exceeded]}, and was stopped.\n{text}")
    if facts.exceeded == "wall" or facts.status == -9:
        raise starved(language, "compiler")
    check_thread_room(facts)
    if re.search("No space left|quota exceeded", text) and not _has_room(folder):
        raise HostError(
            f"The disk that holds {cache_folder()} is full.", "Free some space, and run this again."
        )
    raise CompileError(hints_for(language, text) + text)


def _has_room(folder: Path) -> bool:
    """Tests for free space by writing a file. Nothing else shows a quota, and a message can be faked."""
    try:
        with tempfile.TemporaryFile(dir=folder.parent) as file:
            for _ in range(LIMITS.output_bytes >> 20):
                file.write(bytes(1 << 20))
    except OSError:
        return False
    return True


@cache
def own_script(name: str) -> bytes:
    """Returns the compiled code of one of our Python files that run in the sandbox."""
    path = str(Path(__file__).with_name(HOST_LANGUAGE) / name)
    return marshal.dumps(SourceFileLoader("__main__", path).get_code("__main__"))
