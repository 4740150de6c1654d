"""The problem that a spec describes. Loading one is cheap: what only building needs is imported then."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.core.cache import digest_of
from judge.domains.interface import InvalidInput
from judge.domains.routes.check.tokens import compare
from judge.domains.routes.solve.answers import solve
from judge.domains.routes.text import parse
from judge.errors import SpecError, UsageError
from judge.problem.checkers import check as checkers
from judge.problem.checkers.comparisons import Exact, Lines, Tokens, UnorderedLines
from judge.problem.interface import Function, Group, Info, Sample, Test
from judge.problem.pack import Entry, Pack, cached_pack, engine_digest
from judge.problem.programs import Programs, failure_of, read_program
from judge.problem.spec.calls import function_of
from judge.problem.spec.definition import Definition
from judge.problem.spec.keys import SAMPLES, CheckerSpec, ToleranceSpec
from judge.problem.spec.lint import lint
from judge.problem.spec.statement import info_of
from judge.values.types import depth_of

if TYPE_CHECKING:
    from judge.domains.routes.maze import Maze
    from judge.domains.routes.rules import Rules
    from judge.languages.source import Source
    from judge.sandbox.sandbox import Sandbox
    from judge.verdict import Check

_STAMP = attrgetter("st_ino", "st_size", "st_mtime_ns", "st_ctime_ns")  # changes with a file's content
_COMPARISONS: dict[str, checkers.Checker] = {
    "tokens": Tokens(),
    "exact": Exact(),
    "lines": Lines(),
    "unordered-lines": UnorderedLines(),
}


class AuthoredProblem:
    def __init__(self, definition: Definition, seed: int = 0, sandbox: Sandbox | None = None) -> None:
        lint(definition)
        self.definition = definition
        self.seed = seed
        self.rules: Rules | None = definition.spec.grid
        self.function: Function | None = function_of(definition)
        self.programs = Programs(sandbox, definition.private_paths())

    @cached_property
    def info(self) -> Info:
        return info_of(self.definition, self.function)

    @cached_property
    def model(self) -> Source | None:
        return self._program("model", self.definition.model)

    @cached_property
    def generator(self) -> Source | None:
        return self._program("generator", self.definition.programs.get("generator"))

    @cached_property
    def validator(self) -> Source | None:
        return self._program("validator", self.definition.programs.get("validator"))

    @cached_property
    def checker(self) -> checkers.Checker | None:
        """None where the grid rules check."""
        stated = self.definition.spec.checker
        if isinstance(stated, CheckerSpec):
            source = self._program("checker", self.definition.programs["checker"])
            return checkers.Custom(source, stated.protocol) if source else None
        if isinstance(stated, ToleranceSpec):
            return Tokens(absolute_tolerance=stated.tolerance, relative_tolerance=stated.tolerance)
        # By its tokens alone, a table would pass however its rows were cut.
        table = self.function and depth_of(self.function.signature.returns) == 2
        return None if self.rules else _COMPARISONS[stated or ("lines" if table else "tokens")]

    @cached_property
    def fingerprint(self) -> str:
        groups = [(group.name, group.points, group.scoring) for group in self.groups()]
        spec, signature = self.definition.spec, self.function and self.function.signature
        # A checker is encoded without its type, so its name in the spec must tell the built-in ones apart.
        judging = self.rules, spec.checker, self.checker, signature, spec.limits, engine_digest()
        return digest_of(self._pack.digest, groups, judging)

    def samples(self) -> Sequence[Sample]:
        return self._samples

    def groups(self) -> Sequence[Group]:
        return self._groups

    def make(self) -> Iterator[tuple[Entry, bytes, bytes]]:
        """Every test with its input and answer, made afresh with no cache."""
        from judge.problem.spec.build import make_tests

        return make_tests(self)

    def validate(self, input: bytes) -> Maze | None:
        """Raises InvalidInput. Returns the maze, if the problem has grid rules."""
        if self.rules:
            return parse(self.rules, input.decode(errors="replace"))
        if self.validator:
            facts = self.programs.run(self.validator, input)
            if facts.exceeded or facts.status not in (0, 42):
                raise InvalidInput(f"the validator {self.validator.main} refuses it: {failure_of(facts)}")
        if self.function:
            try:
                self.function.arguments(input)
            except ValueError as error:
                raise InvalidInput(f"it does not fit {self.function.signature}: {error}") from None
        return None

    def solve(self, input: bytes) -> bytes:
        try:
            maze = self.validate(input)
        except InvalidInput as error:
            raise UsageError(f"This is not a valid input for {self.definition.id}: {error}") from None
        if self.rules and maze:
            return solve(self.rules, maze).encode()
        if self.model is None:
            raise UsageError(f"{self.definition.id} has no model solution to answer a new input with.")
        facts = self.programs.run(self.model, input)
        if not facts.succeeded:
            message = f"The model solution fails on this input: {failure_of(facts)}"
            raise UsageError(message, "Check it against the input section of the statement.")
        return facts.stdout

    def check(self, input: bytes, answer: bytes, output: bytes, test: Test | None = None) -> Check:
        if self.checker is not None:
            return checkers.check(self.checker, input, answer, output, self.programs)
        from judge.domains.routes.check.check import check, needs_maze

        assert self.rules
        if not needs_maze(self.rules, answer, output):
            return compare(answer, output)
        return check(self.rules, parse(self.rules, input.decode()), answer.decode(), output)

    @cached_property
    def _samples(self) -> list[Sample]:
        """Apart from the pack, so that showing a statement builds nothing."""
        from judge.problem.spec.answering import answer_of
        from judge.problem.spec.drafts import sample_drafts

        answered = ((draft, answer_of(self, draft)) for draft in sample_drafts(self))
        return [
            Sample(draft.input.decode(), (draft.answer or answer).decode(errors="replace"), draft.note)
            for draft, answer in answered
        ]

    @cached_property
    def _groups(self) -> list[Group]:
        groups = [Group(SAMPLES, 0, self._pack.tests(SAMPLES), public=True)]
        for group in self.definition.groups:
            groups.append(Group(group.name, group.points, self._pack.tests(group.name), group.scoring))
        return [group for group in groups if group.tests]

    @cached_property
    def _pack(self) -> Pack:
        """Making the key reads every program, so from here on the problem needs none of its files."""
        specs = [
            (replace(link.spec, title="", statement="", hints=(), tags=()), link.changed, link.keys)
            for link in self.definition.lineage
        ]
        files = [(str(path), _STAMP(path.stat())) for path in self.definition.test_files()]
        programs = self.model, self.generator, self.validator, self.checker
        return cached_pack(digest_of(specs, files, programs, str(self.seed)), self.make)

    def _program(self, key: str, path: Path | None) -> Source | None:
        try:
            return read_program(path) if path else None
        except SpecError as error:
            raise self.definition.error([key], error.message, error.hint) from None
