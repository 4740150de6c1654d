"""Runs edited copies of a submission cheaply: where the language allows it, many share one build."""

import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.core.paths import cache_folder
from judge.explain.fix_budget import FixBudget
from judge.grading.built_solution import BuiltSolution
from judge.languages.catalog import Language
from judge.languages.compiler import compile_in
from judge.languages.edits.code import Code
from judge.languages.edits.edit import Edit, applied
from judge.languages.edits.switch import Switchboard, Switched
from judge.languages.functions.driver import with_driver
from judge.languages.functions.style import find_function
from judge.languages.installation import Toolchain
from judge.languages.layout import laid_out
from judge.languages.program import CompileError, Program
from judge.languages.runner import Runner
from judge.languages.source import Source
from judge.sandbox.facts import Facts, Limits

_MAX_COMPILES = 4  # each that fails drops the edits that it blames
_MAX_PROCESSES = 3
_LOG_CHARACTERS = 4_000_000
_TYPE_SAFE_KINDS = ("comparison", "constant", "symbol", "symbol-test", "removal", "moves", "bound")


class SharedBuild(Struct, frozen=True):
    """One program that can run any of several edits."""

    runner: Runner
    selectors: dict[Edit, str]  # the last argument, which selects the edit
    invalid: set[Edit]  # those that the compiler refused
    budget: FixBudget
    can_run_many: bool

    def run(self, edit: Edit, stdin: bytes, limits: Limits, own_ms: float) -> Facts:
        """The program stops itself after `own_ms`, if it can. That is sooner than the sandbox would."""
        return self.runner.run(stdin, limits, [str(round(own_ms)), self.selectors[edit]])

    def run_many(self, edits: list[Edit], stdin: bytes, limits: Limits) -> dict[Edit, Facts]:
        """Runs edits on one input in a shared process. An edit that the process cannot model is left out."""
        runs: dict[Edit, Facts] = {}
        for _ in range(_MAX_PROCESSES):
            if not edits:
                break
            done = self.runner.run_shared(
                [stdin] * len(edits), limits, [f"-{self.selectors[it]}" for it in edits]
            )
            self.budget.charge_shared_process(len(done))
            runs |= zip(edits, done, strict=False)
            edits = edits[len(done) + 1 :]
        return runs


def can_share(code: Code, edits: list[Edit]) -> list[Edit]:
    """Returns the edits that need no build of their own."""
    if code.rules.loader or not code.rules.switch:
        return edits if code.rules.loader else []
    if code.rules.switch.hides_errors:
        edits = [edit for edit in edits if edit.kind in _TYPE_SAFE_KINDS]
    return list(filter(Switchboard(code, code.rules.switch).can_hold, edits))


@contextmanager
def shared_build(
    solution: BuiltSolution, file: str, code: Code, edits: list[Edit], budget: FixBudget
) -> Iterator[SharedBuild | None]:
    """Builds the edits of one file that `can_share`. Yields None if that fails."""
    with tempfile.TemporaryDirectory(prefix="edits-", dir=cache_folder().resolve()) as folder:
        builder = _Builder(solution, file, code, Path(folder), budget)
        program, selectors = builder.with_loader(edits) if code.rules.loader else builder.with_switch(edits)
        if program is None:
            yield None
            return
        with program.start() as runner:
            yield SharedBuild(runner, selectors, builder.invalid, budget, program.can_share)


class _ScreeningTools(Toolchain, frozen=True):
    """A toolchain for quick builds and runs. It reports every error, and never traces a crash."""

    options_replaced: Mapping[str, tuple[str, ...]] = {}

    @property
    def language(self) -> Language:
        usual = super().language
        command = tuple(new for word in usual.compile for new in self.options_replaced.get(word, (word,)))
        if command:  # the sandbox keeps all of standard output, but only the ends of standard error
            command = ("/bin/sh", "-c", 'exec "$@" 2>&1', "sh", *command)
        return replace(usual, compile=command, dry_run="", line_of_address=(), hints={}, newer_standard={})


class _Builder:
    def __init__(
        self, solution: BuiltSolution, file: str, code: Code, folder: Path, budget: FixBudget
    ) -> None:
        self._solution, self._file, self._code = solution, file, code
        self._folder, self._budget = folder, budget
        self.invalid: set[Edit] = set()
        tools, switch = solution.program.toolchain, code.rules.switch
        fields = {name: getattr(tools, name) for name in tools.__struct_fields__}
        self._tools = _ScreeningTools(**fields, options_replaced=switch.options if switch else {})

    def with_loader(self, edits: list[Edit]) -> tuple[Program | None, dict[Edit, str]]:
        source, name = self._runnable(self._code.text)
        program = self._compiled(
            replace(source, files=source.files | {name: self._code.rules.loader.encode()})
        )
        imports = self._solution.program.compiled.imports
        program = replace(program, compiled=replace(program.compiled, imports=imports))
        return program, {edit: applied(self._code.text, edit.changes).decode() for edit in edits}

    def with_switch(self, edits: list[Edit]) -> tuple[Program | None, dict[Edit, str]]:
        assert self._code.rules.switch
        board, numbered = Switchboard(self._code, self._code.rules.switch), dict(enumerate(edits, 1))
        for _ in range(_MAX_COMPILES):
            switched = board.switched(numbered)
            source, name = self._runnable(switched.text)
            try:
                return self._compiled(source), {edit: str(number) for number, edit in numbered.items()}
            except CompileError as error:
                kept = self._unblamed(numbered, switched, name, error.messages)
            if len(kept) == len(numbered):
                break
            numbered = kept
        return None, {}

    def _unblamed(self, edits: dict[int, Edit], switched: Switched, name: str, log: str) -> dict[int, Edit]:
        lines = {int(line) for line in re.findall(rf"{re.escape(Path(name).name)}[:(](\d+)", log)}
        pieces = [switched.pieces[line] for line in lines if line in switched.pieces]
        wrong = {number for piece in pieces if not piece.is_frame for number in piece.edits}
        self.invalid.update(edits[number] for number in wrong)
        # An error in a choice's own code may follow from one in its cases.
        frames = {number for piece in pieces if wrong.isdisjoint(piece.edits) for number in piece.edits}
        if blamed := wrong | frames:
            return {number: edit for number, edit in edits.items() if number not in blamed}
        return {number: edit for number, edit in edits.items() if edit.kind in _TYPE_SAFE_KINDS}

    def _runnable(self, text: bytes) -> tuple[Source, str]:
        """Returns a whole program with this text in place of the file's, and the name that the file gets."""
        solution = self._solution
        files = solution.source.files | {self._file: text}
        source = Source(solution.source.language, files, solution.task.style)
        renamed = laid_out(self._tools.language, source)
        name = list(renamed)[list(files).index(self._file)]
        if solution.task.style == "function" and solution.problem.function:
            signature = solution.problem.function.signature
            if function := find_function(source, signature):
                return with_driver(source, signature, function), name
        return Source(source.language, renamed), name

    def _compiled(self, source: Source) -> Program:
        self._budget.charge_shared_build()
        folder, sandbox = Path(tempfile.mkdtemp(dir=self._folder)), self._solution.sandbox
        compiled = compile_in(folder, source, self._tools, sandbox, _LOG_CHARACTERS)
        return Program(self._tools, sandbox, str(folder), compiled)
