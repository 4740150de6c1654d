"""Reads an author's generator, validator, model solution and checker, and runs them in the sandbox."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from judge.errors import SpecError
from judge.languages.source import Source
from judge.sandbox.facts import Facts, Limits
from judge.verdict import Verdict

if TYPE_CHECKING:
    from judge.languages.program import Program
    from judge.languages.runner import Runner
    from judge.problem.interface import Function
    from judge.problem.task import Task
    from judge.sandbox.sandbox import Sandbox

# Far above what a correct program needs, so that a busy machine is not reported as the author's error.
LIMITS = Limits(cpu_ms=60_000, wall_ms=180_000, memory_kib=2 << 20, output_bytes=256 << 20)
MAX_PROGRAM_BYTES = 16 << 20
_QUOTED_CHARACTERS = 2000


class SolutionFailed(Exception):
    """An author's solution gave no output. The message says how it failed."""

    def __init__(self, message: str, passed_a_limit: bool = False) -> None:
        super().__init__(message)
        self.passed_a_limit = passed_a_limit


class Programs:
    """Builds each program once, and runs it. If no sandbox is given, it finds one on first use."""

    def __init__(self, sandbox: Sandbox | None = None, hidden: Sequence[Path] = ()) -> None:
        self._sandbox = sandbox
        self._hidden = hidden
        self._built: dict[object, tuple[Program, Task]] = {}
        self._lock = threading.Lock()
        self._kept: dict[tuple[threading.Thread, str], Runner] = {}  # by thread and program folder
        self._users, self._users_lock = 0, threading.Lock()

    def __reduce__(self) -> tuple[object, ...]:
        return Programs, (self._sandbox, self._hidden)

    def build(self, source: Source) -> Program:
        return self._build(source, None)[0]

    @contextmanager
    def kept_running(self) -> Iterator[None]:
        """Keeps each program's launcher between runs. Starting one costs more than a small test does.

        Several threads may use it at once. The launchers end when the last of them leaves.
        """
        with self._users_lock:
            self._users += 1
        try:
            yield
        finally:
            with self._users_lock:
                self._users -= 1
                while self._kept and not self._users:
                    self._kept.popitem()[1].close()

    @contextmanager
    def _started(self, program: Program) -> Iterator[Runner]:
        with self.kept_running():
            if (key := (threading.current_thread(), program.folder)) not in self._kept:
                self._kept[key] = program.start()
            yield self._kept[key]

    def solve(
        self,
        source: Source,
        function: Function | None,
        input: bytes,
        limits: Limits = LIMITS,
        answer: bytes | None = None,
    ) -> bytes:
        """Returns the output of a solution, which may be the problem's function. Raises SolutionFailed.

        A function also fails if its result differs from `answer`, as its text may not show that.
        """
        program, task = self._build(source, function)
        with self._started(program) as runner:
            facts = runner.run(task.stdin(input), limits)
        if not facts.succeeded:
            raise SolutionFailed(failure_of(facts), bool(facts.exceeded))
        output, check = task.outcome(input, facts, answer)
        if check and check.verdict is not Verdict.AC:
            raise SolutionFailed(check.message)
        return output

    def _build(self, source: Source, function: Function | None) -> tuple[Program, Task]:
        from judge.languages.program import CompileError
        from judge.problem.task import build_task
        from judge.sandbox.sandbox import Sandbox

        key = source.digest, function and function.signature
        with self._lock:
            if key not in self._built:
                self._sandbox = self._sandbox or Sandbox.detect(self._hidden)
                try:
                    self._built[key] = build_task(source, function, self._sandbox)
                except CompileError as error:
                    raise SpecError("This program does not compile.", error.messages, source.main) from None
            return self._built[key]

    def run(
        self,
        source: Source,
        stdin: bytes,
        args: Sequence[str] = (),
        files: Mapping[str, bytes] | None = None,
        limits: Limits = LIMITS,
    ) -> Facts:
        with self._started(self.build(source)) as runner:
            return runner.run(stdin, limits, args=tuple(args), files=files)


def read_program(path: Path) -> Source:
    """Reads a source file with the headers beside it, or all the files of a folder."""
    from judge.languages.catalog import language_of, languages

    if not path.exists():
        raise SpecError(f"There is no file {path}.")
    folder = path if path.is_dir() else path.parent
    visible = sorted(file for file in folder.glob("**/[!.]*" if path.is_dir() else "[!.]*") if file.is_file())
    main = _main_in(path, visible) if path.is_dir() else path
    language = language_of(main.name)
    if language is None or main.is_dir():
        endings = ", ".join(language.extensions[0] for language in languages().values())
        raise SpecError(f"{path} is not a program in a supported language.", f"They end in {endings}.")
    others = [file for file in visible if path.is_dir() or file.suffix.lower() in language.companions]
    files = dict.fromkeys([main, *others])
    if sum(file.stat().st_size for file in files) > MAX_PROGRAM_BYTES:
        raise SpecError(f"{path} is larger than the {MAX_PROGRAM_BYTES >> 20} MiB that a program may be.")
    return Source(language.id, {file.relative_to(folder).as_posix(): file.read_bytes() for file in files})


def _main_in(folder: Path, files: Sequence[Path]) -> Path:
    """Returns the main file, or the folder itself if it holds no source."""
    from judge.languages.catalog import language_of
    from judge.languages.project import authors_main_file

    sources = [file for file in files if language_of(file.name) and file.stat().st_size <= MAX_PROGRAM_BYTES]
    contents = {file.relative_to(folder).as_posix(): file.read_bytes() for file in sources}
    return folder / authors_main_file(contents) if contents else folder


def failure_of(facts: Facts) -> str:
    """Describes how a run failed, with the end of its standard error."""
    from judge.sandbox.facts import describe_exit

    how = f"it passed its {facts.exceeded} limit" if facts.exceeded else describe_exit(facts)
    text = quoted(facts.stderr)
    return f"{how}\n{text}" if text else how


def quoted(text: bytes) -> str:
    return text.strip()[-_QUOTED_CHARACTERS:].decode(errors="replace")
