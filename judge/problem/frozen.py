"""A problem as plain data, which no edit of its files, cleared cache or upgrade of the judge can change.

The data holds the tests, the limits and the author's own files. It holds no object of the judge's code.
"""

import hashlib
import zlib
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from judge.core.archives import zipped
from judge.core.output import write_atomically
from judge.core.paths import cache_folder
from judge.core.yaml.document import Document
from judge.core.yaml.nodes import parse
from judge.errors import UsageError
from judge.languages.source import Source
from judge.problem.checkers.check import Custom
from judge.problem.icpc.files import open_files
from judge.problem.icpc.package import PackageProblem, load_package
from judge.problem.interface import FrozenLimits, Group, Info, Problem, Sample, Test, WrongSolution
from judge.problem.pack import Entry, Pack, PackedTest, cached_pack
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.definition import Definition, definition_of
from judge.problem.spec.reference import Reference
from judge.sandbox.sandbox import Sandbox
from judge.verdict import Check

MAX_FROZEN_BYTES = 900 << 20  # compressed; SQLite holds no value over 1 GB


# Exams store the next five records. A new field needs a default, and no field may be renamed.
class _Test(Struct, frozen=True):
    name: str
    about: str
    args: tuple[str, ...]
    input: bytes
    answer: bytes


class _Group(Struct, frozen=True):
    name: str
    points: float
    scoring: Literal["all", "each"]
    public: bool
    requires: tuple[str, ...]
    tests: list[_Test]


class _Spec(Struct, frozen=True, tag="spec"):
    lineage: list[tuple[str, str, bool]]  # each file's path, its text and `changed`; ancestors come first
    model: Source | None
    validator: Source | None
    checker: Source | None


class _Package(Struct, frozen=True, tag="package"):
    files: dict[str, bytes]


class _Frozen(Struct, frozen=True):
    id: str
    title: str
    statement: str
    pictures: dict[str, bytes]
    limits: FrozenLimits
    samples: list[Sample]
    groups: list[_Group]
    origin: _Spec | _Package
    wrong_solutions: list[WrongSolution] = []


class FrozenProblem:
    """A problem that is made from frozen data. It has no hints, tags or editorial."""

    editorial = ""
    function_model = None

    def __init__(self, data: bytes, sandbox: Sandbox) -> None:
        frozen = msgspec.msgpack.decode(zlib.decompress(data), type=_Frozen)
        self.fingerprint = hashlib.sha256(data).hexdigest()
        self.info = Info(frozen.id, frozen.title, frozen.statement, frozen.limits, pictures=frozen.pictures)
        self._samples, self._wrong_solutions = frozen.samples, frozen.wrong_solutions
        self._layout = [replace(group, tests=[]) for group in frozen.groups]
        tests = (
            (Entry(group.name, test.name, test.about, test.args), test.input, test.answer)
            for group in frozen.groups
            for test in group.tests
        )
        self._pack = cached_pack(self.fingerprint, lambda: tests)
        self._reference = (
            _reference(frozen.origin, sandbox)
            if isinstance(frozen.origin, _Spec)
            else self._package(frozen.origin, self._pack, sandbox)
        )
        self.domain, self.function = self._reference.domain, self._reference.function
        self.model = self._reference.model
        if isinstance(self._reference, PackageProblem):
            rules = self._reference.info
            self.info = replace(self.info, languages=rules.languages, code_kib=rules.code_kib)

    @cached_property
    def max_score(self) -> float:
        return round(sum(group.points for group in self._layout), 6)

    def samples(self) -> Sequence[Sample]:
        return self._samples

    def groups(self) -> Sequence[Group]:
        return [
            Group(g.name, g.points, self._pack.tests(g.name), g.scoring, g.public, g.requires)
            for g in self._layout
        ]

    def wrong_solutions(self) -> list[WrongSolution]:
        return self._wrong_solutions

    def fresh_inputs(self) -> list[bytes]:
        return []

    def kept_running(self) -> AbstractContextManager[None]:
        return self._reference.programs.kept_running()

    def solve(self, input: bytes) -> bytes:
        try:
            return self._reference.solve(input)
        except UsageError as error:
            # Later lines quote what the author's programs printed, and a traceback shows their source.
            raise UsageError(error.message.partition("\n")[0]) from None

    def check(self, input: bytes, answer: bytes, output: bytes, test: Test | None = None) -> Check:
        if isinstance(self._reference, PackageProblem):
            return self._reference.check(input, answer, output, test)
        return self._reference.check(input, answer, output)

    def _package(self, origin: _Package, pack: Pack, sandbox: Sandbox) -> PackageProblem:
        path = cache_folder() / "packages" / f"{self.fingerprint}.zip"
        if not path.exists():
            write_atomically(path, [zipped(origin.files.items())])
        package = load_package(path, sandbox=sandbox, seconds=self.info.limits.time_ms / 1000)
        return replace(package, pack=pack)


def freeze(problem: Problem, cpu_ms: dict[str, float]) -> bytes:
    """Returns the data for a `FrozenProblem`. `cpu_ms` is the time limit of each language."""
    info = problem.info
    groups = [
        _Group(g.name, g.points, g.scoring, g.public, g.requires, list(map(_frozen_test, g.tests)))
        for g in problem.groups()
    ]
    limits = FrozenLimits(**asdict(info.limits), cpu_ms=cpu_ms)
    samples = list(problem.samples())
    frozen = _Frozen(
        info.id,
        info.title,
        info.statement,
        info.pictures,
        limits,
        samples,
        groups,
        _origin(problem),
        list(problem.wrong_solutions()),
    )
    data = zlib.compress(msgspec.msgpack.encode(frozen), 1)
    if len(data) > MAX_FROZEN_BYTES:
        raise UsageError(
            f"The tests of {info.id} pass the limit of {MAX_FROZEN_BYTES >> 20} MiB, compressed."
        )
    return data


def _frozen_test(test: Test) -> _Test:
    args = test.entry.args if isinstance(test, PackedTest) else ()
    return _Test(test.name, test.about, args, test.input(), test.answer())


def _origin(problem: Problem) -> _Spec | _Package:
    if isinstance(problem, PackageProblem):
        with open_files(problem.path) as files:
            return _Package({name: files.read(name) for name, member in files.table.items() if member.read})
    assert isinstance(problem, AuthoredProblem)
    reference = problem.reference
    lineage = [
        (str(link.path), link.path.read_text("utf-8-sig"), link.changed)
        for link in reversed(problem.definition.lineage)
    ]
    checker = reference.checker.source if isinstance(reference.checker, Custom) else None
    return _Spec(lineage, reference.model, reference.validator, checker)


def _reference(origin: _Spec, sandbox: Sandbox) -> Reference:
    definition: Definition | None = None
    for path, text, changed in origin.lineage:
        definition = replace(definition_of(Document(Path(path), parse(text)), definition), changed=changed)
    assert definition
    programs = {"model": origin.model, "validator": origin.validator, "checker": origin.checker}
    return Reference(definition, sandbox, programs)
