"""Runs a compiled program, and finds out why a run failed."""

import os
import re
import resource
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
from judge.languages.catalog import Command
from judge.languages.compiler import Compiled, hints_for, own_script, starved, write_files
from judge.languages.contents import is_whole
from judge.languages.installation import Toolchain
from judge.languages.shared_process import decode_runs, encode_inputs, shared_limits
from judge.sandbox import host
from judge.sandbox.denials import Denial, Trace
from judge.sandbox.facts import Facts, Limits
from judge.sandbox.file_access import FileAccess
from judge.sandbox.host import oom_kills
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.session import Script, Session

_FILE_BYTES = 1 << 20  # of each file that a run leaves
_STACK_OVERFLOW = re.compile(rb"overflowed its stack|Stack overflow(\.| \(used)")  # Rust, .NET and Python


class Program(Struct, frozen=True):
    toolchain: Toolchain
    sandbox: Sandbox
    folder: str
    compiled: Compiled

    @property
    def messages(self) -> str:
        return self.compiled.messages

    @property
    def can_share(self) -> bool:
        """Whether a shared process may be able to run it."""
        language = self.toolchain.language
        return bool(self.compiled.for_sharing if language.kind == "forked" else language.shared_run)

    def start(self) -> "Runner":
        with suppress(OSError):  # a checker may be held for hours, while the cache drops what seems unused
            os.utime(os.path.dirname(self.folder))
        return Runner(self)

    def crash_site(self, stderr: str) -> tuple[str, int] | None:
        """Returns the file and line of the submitter's innermost frame in an error message."""
        own = {os.path.basename(name) for name in self.compiled.files}
        found = re.finditer(self.toolchain.language.crash_site or "(?!)", stderr)
        sites = [(os.path.basename(site[1]), int(site[2])) for site in found]
        sites = [site for site in sites if site[0] in own and not site[0].lower().startswith("gridjudge")]
        return sites[-1 if self.toolchain.language.kind == "forked" else 0] if sites else None


class Runner:
    """Runs a program any number of times. It serves one thread."""

    def __init__(self, program: Program) -> None:
        self._program, self._language = program, program.toolchain.language
        self._sessions: dict[tuple[str, int, bool], Session] = {}
        self._scratch: str | None = None
        self._commands: dict[Limits, tuple[list[str], Limits]] = {}
        self._lines: dict[int, bytes] = {}
        self._oom_kills: int | None = None  # when a run was first killed from outside

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for session in list(self._sessions.values()):  # another thread may be adding one
            session.close()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def run(
        self, stdin: bytes, limits: Limits, args: Sequence[str] = (), files: Mapping[str, bytes] | None = None
    ) -> Facts:
        """Runs the program once. With `files`, it starts in a writable folder that holds them."""
        argv, allowed = self._command(limits)
        if files is not None:
            return self._run_with_files(files, [*argv, *args], stdin, limits)
        facts = self._session(self._program.folder, limits).run([*argv, *args], stdin, allowed)
        if facts.stderr and not facts.status and self._says(self._language.thread_error, facts):
            # The exit status is 0, so what it printed may still be right. If it printed nothing, it crashed.
            facts = replace(facts, thread_failed=True, status=0 if facts.stdout.strip() else 1)
        if (facts.status or facts.thread_failed) and not facts.exceeded:
            facts = self._diagnosed(facts, stdin, limits, args)
        elif facts.exceeded == "wall":  # its threads may wait for one that could not be started
            host.check_thread_room(facts)
        return self._without_cache_path(facts) if facts.stderr else facts

    def run_shared(
        self, inputs: Sequence[bytes], limits: Limits, screening: Sequence[str] = ()
    ) -> list[Facts]:
        """Runs the program on the inputs in one process. Returns the first few runs, which ended well."""
        allowed = shared_limits(self._command(limits)[1])
        stops = {"stop_ms": int(allowed.cpu_ms / 2), "stop_kib": allowed.memory_kib * 3 // 4}
        argv = [*self._filled(self._language.shared_run, limits, **stops), *screening]
        first = [for_sharing] if (for_sharing := self._program.compiled.for_sharing) else []
        while inputs and self._program.can_share:
            session = self._session(self._program.folder, limits, has_harness=bool(first))
            process = session.run(argv, encode_inputs([*first, *inputs]), allowed)
            runs = decode_runs(process)[: len(inputs)]
            if process.succeeded or screening:
                return runs
            # Nothing counts from a process that passed a limit. The earlier inputs may fit without the last.
            inputs = inputs[: len(runs) if len(runs) < len(inputs) else len(runs) // 2]
        return []

    def denials(self, stdin: bytes, limits: Limits) -> list[str]:
        """Runs the program again, and returns the denied actions that caused it to fail."""
        trace, usual = self._trace(stdin, limits), self._program.toolchain.usual_denials
        actions = (self._action(denial) for denial in trace.denials if trace.caused_failure(denial))
        return [action for action in dict.fromkeys(actions) if generalised(action) not in usual]

    def all_denials(self, stdin: bytes, limits: Limits) -> set[str]:
        """Runs the program, and returns each action that it is denied, in a form that fits any run."""
        return {generalised(self._action(denial)) for denial in self._trace(stdin, limits).denials}

    def _action(self, denial: Denial) -> str:
        return denial.action.replace(f"{self._program.folder}/", "")

    def _command(self, limits: Limits) -> tuple[list[str], Limits]:
        """Returns the command, and the limits with the runtime's own memory added."""
        if limits not in self._commands:
            allowed = replace(limits, memory_kib=limits.memory_kib + self._language.runtime_mib * 1024)
            self._commands[limits] = self._filled(self._language.run, limits), allowed
        return self._commands[limits]

    def _filled(self, command: Command, limits: Limits, **values: int) -> list[str]:
        program = self._program
        return program.toolchain.fill(
            command, folder=program.folder, entry=program.compiled.entry, **self._sizes(limits), **values
        )

    def _sizes(self, limits: Limits) -> dict[str, int]:
        memory_mib = limits.memory_kib // 1024
        return {
            "memory_mib": memory_mib,
            "heap_mib": memory_mib + self._language.runtime_mib // 3,
            "stack_kib": min(memory_mib, 1024) * 1000,
        }

    def _session(self, folder: str, limits: Limits, has_harness: bool = False) -> Session:
        key = folder, limits.memory_kib if self._language.run_environment else 0, has_harness
        if key not in self._sessions:
            program, compiled = self._program, self._program.compiled
            access = FileAccess(folder, (*program.toolchain.reads(), program.folder), folder == self._scratch)
            home = os.path.dirname(os.path.join(program.folder, compiled.entry))
            code = own_script("shared_run.py") if has_harness else compiled.code
            script = Script(code, home, compiled.imports, compiled.files) if code else None
            environment = program.toolchain.environment(**self._sizes(limits))
            self._sessions[key] = Session(program.sandbox, access, environment, script)
        return self._sessions[key]

    def _trace(self, stdin: bytes, limits: Limits, args: Sequence[str] = ()) -> Trace:
        argv, allowed = self._command(limits)
        return self._session(self._program.folder, limits).trace([*argv, *args], stdin, allowed)

    def _says(self, pattern: str, facts: Facts) -> bool:
        return bool(pattern and re.search(pattern, facts.stderr.decode(errors="replace"), re.MULTILINE))

    def _diagnosed(self, facts: Facts, stdin: bytes, limits: Limits, args: Sequence[str]) -> Facts:
        """Adds the cause and the line to a crash. Raises HostError if the machine caused it.

        Native code names neither its line nor a failed allocation, so it is run again and traced.
        """
        language, low_limits = self._language, host.low_hard_limits(self._command(limits)[1])
        self._check_host(facts)
        is_traced = low_limits or (language.line_of_address and facts.status < 0)
        trace = self._trace(stdin, limits, args) if is_traced else Trace()
        for kind, hard in low_limits.items():
            if _may_have_reached(kind, hard, facts, trace, limits):
                raise host.hard_limit_error(kind)
        if self._says(language.out_of_memory, facts) or (trace.was_refused_memory and facts.status < 0):
            return replace(facts, exceeded="memory")
        added = hints_for(language, facts.stderr.decode(errors="replace")).encode()
        if language.line_of_address:
            added += self._line_at(trace.signal_address)
        return replace(facts, stderr=facts.stderr + added)

    def _check_host(self, facts: Facts) -> None:
        if not is_whole(self._program.folder, self._program.compiled.contents):
            raise HostError(
                "The compiled program was removed from the cache while in use.", "Run this again."
            )
        host.check_thread_room(facts)
        if facts.status != -signal.SIGKILL:
            return
        if self._oom_kills is None:  # the first time, the caller may try again with the machine to itself
            self._oom_kills = oom_kills()
        elif oom_kills() > self._oom_kills:
            raise starved(self._language, "program")

    def _line_at(self, address: int) -> bytes:
        program = self._program
        if address and address not in self._lines:
            command = program.toolchain.fill(self._language.line_of_address, address=hex(address))
            site = None
            if tool := shutil.which(command[0], path=f"{program.toolchain.home}/bin:/usr/bin"):
                access = FileAccess(program.folder, program.toolchain.reads(compiling=True))
                with Session(program.sandbox, access, {}) as session:
                    facts = session.run([tool, *command[1:]], b"", Limits(5000, 20_000, 1 << 20, 1 << 20))
                site = program.crash_site(facts.stdout.decode(errors="replace"))
            self._lines[address] = f"Crashed at {site[0]}:{site[1]}\n".encode() if site else b""
        return self._lines.get(address, b"")

    def _without_cache_path(self, facts: Facts) -> Facts:
        folder = os.fsencode(self._program.folder)
        return replace(facts, stderr=facts.stderr.replace(folder + b"/", b"").replace(folder, b"."))

    def _run_with_files(
        self, files: Mapping[str, bytes], argv: list[str], stdin: bytes, limits: Limits
    ) -> Facts:
        self._scratch = self._scratch or os.path.realpath(tempfile.mkdtemp(prefix="gridjudge-"))
        scratch = Path(self._scratch)
        write_files(scratch, files)
        facts = self._session(self._scratch, limits).run(argv, stdin, self._command(limits)[1])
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
        return self._without_cache_path(replace(facts, files=added))


def _may_have_reached(kind: int, hard: int, facts: Facts, trace: Trace, limits: Limits) -> bool:
    """Returns whether one of the machine's hard limits may have caused a crash."""
    if kind == resource.RLIMIT_STACK:
        if facts.status != -signal.SIGSEGV:
            return bool(_STACK_OVERFLOW.search(facts.stderr))
        return trace.facts is None or trace.overflowed_stack(limits.memory_kib * 1024)
    if kind in host.MEMORY_RLIMITS:
        return trace.facts is None or trace.was_refused_memory
    if kind == resource.RLIMIT_CPU:
        return facts.status in (-signal.SIGKILL, -signal.SIGXCPU)
    return kind == resource.RLIMIT_NOFILE and b"Too many open files" in facts.stderr


def generalised(denial: str) -> str:
    """Removes the process ids and addresses that differ from run to run."""
    return re.sub(r"\d+", "#", denial)
