"""A compiled program, and running it."""

import os
import re
import shutil
import signal
import stat
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from judge.errors import HostError
from judge.languages.compiler import Compiled, hints_for, starved, write_files
from judge.languages.contents import is_whole
from judge.languages.installation import Toolchain
from judge.sandbox.denials import Trace
from judge.sandbox.facts import Facts, Limits
from judge.sandbox.file_access import Walls
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.session import Script, Session, host_kills

_FILE_BYTES = 1 << 20  # of each file that a run leaves


class Program(Struct, frozen=True):
    toolchain: Toolchain
    sandbox: Sandbox
    folder: str
    compiled: Compiled

    @property
    def messages(self) -> str:
        return self.compiled.messages

    def start(self) -> "Runner":
        with suppress(OSError):  # a checker may be held for hours, while the cache drops what seems unused
            os.utime(os.path.dirname(self.folder))
        return Runner(self)

    def crash_site(self, stderr: str) -> tuple[str, int] | None:
        """The innermost of the submitter's own lines that an error message names."""
        own = {os.path.basename(name) for name in self.compiled.files}
        found = re.finditer(self.toolchain.language.crash_site or "(?!)", stderr)
        sites = [(os.path.basename(site[1]), int(site[2])) for site in found]
        sites = [site for site in sites if site[0] in own and not site[0].lower().startswith("gridjudge")]
        return sites[-1 if self.toolchain.language.kind == "forked" else 0] if sites else None


class Runner:
    """Runs a program any number of times, each in a fresh process. It serves one thread."""

    def __init__(self, program: Program) -> None:
        self._program, self._language = program, program.toolchain.language
        self._sessions: dict[str, Session] = {}
        self._scratch: str | None = None
        self._commands: dict[Limits, tuple[list[str], Limits]] = {}
        self._lines: dict[int, bytes] = {}
        self._host_kills: int | None = None  # when a run was first killed from outside

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for session in self._sessions.values():
            session.close()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def run(
        self, stdin: bytes, limits: Limits, args: Sequence[str] = (), files: Mapping[str, bytes] | None = None
    ) -> Facts:
        """With `files`, the program starts among them, in a folder that it may add to."""
        argv, allowed = self._command(limits)
        if files is not None:
            return self._run_among(files, [*argv, *args], stdin, allowed)
        facts = self._session(self._program.folder).run([*argv, *args], stdin, allowed)
        # An error that ends a program's only working thread leaves the exit status at 0.
        if (facts.status or (facts.stderr and not facts.stdout)) and not facts.exceeded:
            self._rule_out_the_host(facts)
            facts = self._examined(facts, stdin, limits, args)
        return self._tidied(facts) if facts.stderr else facts

    def denials(self, stdin: bytes, limits: Limits) -> list[str]:
        """Runs it again to see what the sandbox refuses it."""
        usual = self._program.toolchain.usual_denials
        denials = [
            words.replace(f"{self._program.folder}/", "") for words in self._trace(stdin, limits).denials
        ]
        return [words for words in denials if generalised(words) not in usual]

    def _command(self, limits: Limits) -> tuple[list[str], Limits]:
        """The runtime's own memory is on top of the limit, so that a program may use all of that."""
        if limits not in self._commands:
            program, memory_mib = self._program, limits.memory_kib // 1024
            argv = program.toolchain.fill(
                self._language.run,
                folder=program.folder,
                entry=program.compiled.entry,
                memory_mib=memory_mib,
                heap_mib=memory_mib + self._language.runtime_mib // 3,
                stack_kib=min(memory_mib, 1024) * 1000,
            )
            allowed = replace(limits, memory_kib=limits.memory_kib + self._language.runtime_mib * 1024)
            self._commands[limits] = argv, allowed
        return self._commands[limits]

    def _session(self, folder: str) -> Session:
        if folder not in self._sessions:
            program, compiled = self._program, self._program.compiled
            walls = Walls(folder, (*program.toolchain.reads(), program.folder), folder == self._scratch)
            home = os.path.dirname(os.path.join(program.folder, compiled.entry))
            script = Script(compiled.code, home, compiled.imports) if compiled.code else None
            self._sessions[folder] = Session(program.sandbox, walls, program.toolchain.environment(), script)
        return self._sessions[folder]

    def _trace(self, stdin: bytes, limits: Limits, args: Sequence[str] = ()) -> Trace:
        argv, allowed = self._command(limits)
        return self._session(self._program.folder).trace([*argv, *args], stdin, allowed)

    def _rule_out_the_host(self, facts: Facts) -> None:
        if not is_whole(self._program.folder, self._program.compiled.contents):
            raise HostError(
                "The compiled program was removed from the cache while in use.", "Run this again."
            )
        if (
            facts.status == -signal.SIGKILL
        ):  # the first time, the caller may try again with the host to itself
            if self._host_kills is None:
                self._host_kills = host_kills()
            elif host_kills() > self._host_kills:
                raise starved(self._language, "program")

    def _examined(self, facts: Facts, stdin: bytes, limits: Limits, args: Sequence[str]) -> Facts:
        """A crash may really be a want of memory. Native code says neither that nor where it crashed."""
        language, stderr = self._language, facts.stderr.decode(errors="replace")
        if language.out_of_memory and re.search(language.out_of_memory, stderr, re.MULTILINE):
            return replace(facts, exceeded="memory")
        added = hints_for(language, stderr).encode()
        if language.line_of_address and facts.status < 0:
            trace = self._trace(stdin, limits, args)
            if trace.was_refused_memory:
                return replace(facts, exceeded="memory")
            added += self._line_at(trace.signal_address)
        return replace(facts, stderr=facts.stderr + added)

    def _line_at(self, address: int) -> bytes:
        program = self._program
        if address and address not in self._lines:
            command = program.toolchain.fill(self._language.line_of_address, address=hex(address))
            site = None
            if tool := shutil.which(command[0], path=f"{program.toolchain.home}/bin:/usr/bin"):
                walls = Walls(program.folder, program.toolchain.reads(compiling=True))
                with Session(program.sandbox, walls, {}) as session:
                    facts = session.run([tool, *command[1:]], b"", Limits(5000, 20_000, 1 << 20, 1 << 20))
                site = program.crash_site(facts.stdout.decode(errors="replace"))
            self._lines[address] = f"Crashed at {site[0]}:{site[1]}\n".encode() if site else b""
        return self._lines.get(address, b"")

    def _tidied(self, facts: Facts) -> Facts:
        return replace(facts, stderr=facts.stderr.replace(os.fsencode(self._program.folder + "/"), b""))

    def _run_among(self, files: Mapping[str, bytes], argv: list[str], stdin: bytes, limits: Limits) -> Facts:
        self._scratch = self._scratch or os.path.realpath(tempfile.mkdtemp(prefix="gridjudge-"))
        scratch = Path(self._scratch)
        write_files(scratch, files)
        facts = self._session(self._scratch).run(argv, stdin, limits)
        added = {}
        # The program has ended, and could make no links; even so, none is followed.
        for folder, folders, names, descriptor in os.fwalk(scratch, topdown=False):
            for name in names:
                relative = os.path.relpath(os.path.join(folder, name), scratch)
                mode = os.stat(name, dir_fd=descriptor, follow_symlinks=False).st_mode
                if relative not in files and stat.S_ISREG(mode) and mode & stat.S_IRUSR:
                    with open(os.open(name, os.O_RDONLY | os.O_NOFOLLOW, dir_fd=descriptor), "rb") as file:
                        added[relative] = file.read(_FILE_BYTES)
                os.unlink(name, dir_fd=descriptor)
            for name in folders:
                os.rmdir(name, dir_fd=descriptor)
        return self._tidied(replace(facts, files=added))


def generalised(denial: str) -> str:
    """Without the process ids and addresses that differ from run to run."""
    return re.sub(r"\d+", "#", denial)
