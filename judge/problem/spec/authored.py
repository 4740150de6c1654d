"""The problem that a spec describes. Loading is fast, because the code that builds tests is imported late."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from judge.core.cache import digest_of
from judge.problem.interface import Group, Info, Sample, Test, WrongSolution
from judge.problem.locate import BUNDLED_PROBLEMS
from judge.problem.pack import Entry, Pack, cached_pack, engine_digest
from judge.problem.spec.building.answering import answer_of
from judge.problem.spec.building.drafts import TestDraft, fresh_drafts, sample_drafts
from judge.problem.spec.definition import Definition
from judge.problem.spec.keys import SAMPLES
from judge.problem.spec.lint import lint
from judge.problem.spec.reference import Reference
from judge.problem.spec.statement import info_of

if TYPE_CHECKING:
    from judge.domains.routes.rules import Rules
    from judge.languages.source import Source
    from judge.sandbox.sandbox import Sandbox
    from judge.verdict import Check

_STAMP = attrgetter("st_ino", "st_size", "st_mtime_ns", "st_ctime_ns")  # changes with a file's content


class AuthoredProblem:
    """Joins a spec's reference, which judges inputs and outputs, to the tests that are built with it."""

    def __init__(self, definition: Definition, seed: int = 0, sandbox: Sandbox | None = None) -> None:
        lint(definition)
        self.definition = definition
        self.seed = seed
        self.reference = Reference(definition, sandbox)
        self.domain = self.reference.domain
        self.function = self.reference.function

    @cached_property
    def info(self) -> Info:
        return info_of(self.definition, self.function)

    @property
    def model(self) -> Source | None:
        return self.reference.model

    @property
    def function_model(self) -> Source | None:
        return self.reference.function_model

    @property
    def editorial(self) -> str:
        return self.definition.spec.editorial

    @property
    def rules(self) -> Rules | None:
        """The spec's `grid:` rules, which an exported package carries with it."""
        return self.definition.spec.grid

    @cached_property
    def fingerprint(self) -> str:
        groups = [(group.name, group.points, group.scoring) for group in self.groups()]
        spec, signature = self.definition.spec, self.function and self.function.signature
        # A checker's repr names its type, which its encoding leaves out.
        judging = (
            self.rules,
            spec.checker,
            repr(self.reference.checker),
            signature,
            spec.limits,
            engine_digest(),
        )
        return digest_of(self._pack.digest, groups, judging)

    def samples(self) -> Sequence[Sample]:
        return self._samples

    def groups(self) -> Sequence[Group]:
        return self._groups

    def added_tests(self) -> list[Entry]:
        """Returns the tests that building added, which the author did not ask for."""
        return [test.entry for test in self._pack.tests() if test.entry.added_for]

    def make(self) -> Iterator[tuple[Entry, bytes, bytes]]:
        """Makes every test with its input and answer, without the cache."""
        from judge.problem.spec.building.build import make_tests

        return make_tests(self.reference, self.seed)

    def fresh_inputs(self) -> Iterator[bytes]:
        if self.reference.generator:  # it may ignore its seed, and print a hidden test again
            tests = {digest_of(test.input()) for group in self.groups() for test in group.tests}
            yield from (it.input for it in fresh_drafts(self.reference) if digest_of(it.input) not in tests)

    def wrong_solutions(self) -> list[WrongSolution]:
        added = {id: test.input() for test in self._pack.tests() for id in test.entry.added_for}
        return [replace(wrong, test=added.get(wrong.id)) for wrong in self.reference.wrong_solutions]

    def kept_running(self) -> AbstractContextManager[None]:
        return self.reference.programs.kept_running()

    def solve(self, input: bytes) -> bytes:
        return self.reference.solve(input)

    def check(self, input: bytes, answer: bytes, output: bytes, test: Test | None = None) -> Check:
        return self.reference.check(input, answer, output)

    @cached_property
    def _samples(self) -> list[Sample]:
        """The samples. They are not read from the pack, so that showing a statement builds nothing."""
        return [
            Sample(draft.input.decode(), self._sample_answer(draft).decode(errors="replace"), draft.note)
            for draft in sample_drafts(self.reference)
        ]

    def _sample_answer(self, draft: TestDraft) -> bytes:
        """Checking a stated answer runs the model. For a bundled problem, that is left to its build."""
        if draft.answer and self.definition.path.parent == BUNDLED_PROBLEMS:
            return draft.answer
        answer = answer_of(self.reference, draft)
        return draft.answer or answer

    @cached_property
    def _groups(self) -> list[Group]:
        groups = [Group(SAMPLES, 0, self._pack.tests(SAMPLES), public=True)]
        for group in self.definition.groups:
            groups.append(Group(group.name, group.points, self._pack.tests(group.name), group.scoring))
        return [group for group in groups if group.tests]

    @cached_property
    def _pack(self) -> Pack:
        """The built tests. Its cache key reads every program, so after this the problem needs no file."""
        no_prose = dict.fromkeys(("title", "topic", "tags", "statement", "hints", "editorial"))
        specs = [
            (replace(link.spec, **no_prose), link.changed, link.keys) for link in self.definition.lineage
        ]
        files = [(str(path), _STAMP(path.stat())) for path in self.definition.test_files()]
        programs = self.model, self.reference.generator, self.reference.validator, self.reference.checker
        wrong = [(it.id, it.source) for it in self.reference.wrong_solutions]
        written = msgspec.to_builtins(specs, enc_hook=str)  # a YAML node has a range of lines
        return cached_pack(digest_of(written, files, programs, wrong, str(self.seed)), self.make)
