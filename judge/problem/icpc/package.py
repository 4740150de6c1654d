"""Loads an ICPC package, legacy or 2025-09, as a problem. Refuses one that it cannot judge correctly."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from judge.core.cache import digest_of
from judge.core.text import GUESSED_CODE_PAGE, did_you_mean, is_legacy
from judge.errors import SpecError, UsageError
from judge.languages.catalog import languages
from judge.languages.source import Source
from judge.problem.checkers.check import Custom
from judge.problem.icpc import scoring
from judge.problem.icpc.files import Files, open_files
from judge.problem.icpc.programs import Unrunnable, is_stray, read_program
from judge.problem.icpc.settings import Metadata, Settings, decoded, read_keys, words
from judge.problem.icpc.statement import read_statement
from judge.problem.icpc.submissions import Example, read_examples
from judge.problem.icpc.timing import derived_seconds, stated_seconds
from judge.problem.icpc.tree import Folder, read_data, read_tree
from judge.problem.icpc.validation import custom_check, default_validator
from judge.problem.interface import Group, Info, ProblemLimits, Sample, Test, WrongSolution
from judge.problem.pack import Entry, Pack, PackedTest, cached_pack, engine_digest
from judge.problem.programs import Programs, failure_of
from judge.problem.submission_rules import stated_rules
from judge.verdict import Check, Verdict

if TYPE_CHECKING:
    from judge.sandbox.sandbox import Sandbox

VALID = 42  # an input validator's exit status
_SHOWN_SAMPLE_BYTES = 1 << 16
_REFUSED_KINDS = ("interactive", "multi-pass", "submit-answer")
_LANGUAGES_WITH_LIBRARIES = {"cgmp": "c", "cppgmp": "cpp", "javaalgs4": "java", "python3numpy": "python3"}
_JUDGED_KINDS = ("pass-fail", "scoring", "default", "custom", "score")


class PackageProblem(Struct, frozen=True, kw_only=True):
    info: Info
    path: Path
    legacy: bool
    scored: bool
    pack: Pack
    parts: dict[str, scoring.Part]
    shown: list[Sample]
    input_validators: dict[str, Source | Unrunnable]
    output_validators: list[Source]  # all must accept; with none, the default one decides
    examples: list[Example]
    programs: Programs
    fingerprint: str
    domain: None = None
    function: None = None
    editorial: str = ""
    function_model: Source | None = None

    @property
    def model(self) -> Source | None:
        """The package's model solution, or else an accepted one in the fastest language."""
        ranked = [
            (not any(demand.model_solution for _, demand in example.demands), index, example.source)
            for index, example in enumerate(self.examples)
            if isinstance(example.source, Source) and example.always_accepted
        ]
        best = min(ranked, key=lambda r: (r[0], languages()[r[2].language].time_factor, r[1]), default=None)
        return best[2] if best else None

    def samples(self) -> Sequence[Sample]:
        return self.shown

    def groups(self) -> Sequence[Group]:
        tests: dict[str, list[Test]] = {name: [] for name in self.parts}
        for test in self.pack.tests():
            tests[test.entry.group].append(test)
        return [
            Group(name, part.points, tests[name], part.scoring, name == "sample", part.requires)
            for name, part in self.parts.items()
        ]

    def input_fault(self, input: bytes, settings: Settings) -> str | None:
        """Returns the message of the first validator that rejects the input. Skips those that cannot run."""
        for name, source in self.input_validators.items():
            if isinstance(source, Source):
                facts = self.programs.run(source, input, settings.arguments_for(Path(name).stem))
                if facts.exceeded or facts.status != VALID:
                    return f"{name} rejects it: {failure_of(facts)}"
        return None

    def wrong_solutions(self) -> list[WrongSolution]:
        return []

    def fresh_inputs(self) -> list[bytes]:
        return []

    def kept_running(self) -> AbstractContextManager[None]:
        return self.programs.kept_running()

    def solve(self, input: bytes) -> bytes:
        """Answers an input. It must be valid for some group, as each may have its own bounds."""
        if self.model is None:
            raise UsageError("This package has no accepted submission that could answer your input.")
        settings = {repr(case.settings): case.settings for part in self.parts.values() for case in part.cases}
        faults = [self.input_fault(input, each) for each in settings.values()]
        if all(faults):
            raise UsageError(f"This input is not valid. {faults[-1]}")
        facts = self.programs.run(self.model, input)
        if not facts.succeeded:
            raise UsageError(f"The package's own solution fails on this input: {failure_of(facts)}")
        return facts.stdout

    def check(self, input: bytes, answer: bytes, output: bytes, test: Test | None = None) -> Check:
        """Checks an output. If no test is given, the last test's flags apply."""
        entry = (test if isinstance(test, PackedTest) else self.pack.tests()[-1]).entry
        if not self.output_validators:
            return default_validator(entry.args).compare(answer, output)
        worth = self.parts[entry.group].worth if test else None
        for source in self.output_validators:
            check = custom_check(
                Custom(source, "icpc", entry.args), input, answer, output, self.programs, worth
            )
            if check.verdict is not Verdict.AC:
                break
        return check


def is_package(path: Path) -> bool:
    """Says whether a path looks like a package. `load_package` reports any fault in it."""
    return (path / "problem.yaml").is_file() if path.is_dir() else path.suffix.lower() in (".zip", ".kpp")


def load_package(
    path: Path, *, sandbox: Sandbox | None = None, seconds: float | None = None
) -> PackageProblem:
    """Loads a package. Without `seconds` or a stated time limit, its submissions are run once to find one."""
    with open_files(path) as files:
        metadata = decoded(files, "problem.yaml", read_keys(files, "problem.yaml", {}), Metadata())
        _refuse_unsupported(files, metadata)
        validators = _output_validators(files, metadata)
        parts = _parts(files, metadata, read_tree(files, metadata.substitutes), bool(validators))
        pack = _pack(files, list(_entries(files, metadata, parts, bool(validators))))
        examples = read_examples(files, metadata)
        programs = Programs(sandbox, [path.absolute()])
        seconds = seconds or stated_seconds(files, metadata)
        seconds = seconds or derived_seconds(files, metadata, examples, pack, programs)
        limits = ProblemLimits(round(seconds * 1000), metadata.limits.memory, metadata.limits.output, False)
        statement = read_statement(files, metadata)
        id = path.resolve().name if path.is_dir() else path.stem
        input_validators = files.children("input_validators") + files.children("input_format_validators")
        info = Info(
            id,
            statement.title or id,
            statement.markdown,
            limits,
            tags=words(metadata.keywords),
            pictures=statement.pictures,
            languages=_allowed_languages(files, metadata),
            code_kib=metadata.limits.code,
        )
        return PackageProblem(
            info=replace(info, statement="\n\n".join([info.statement, *stated_rules(info)])),
            path=path,
            legacy=metadata.legacy,
            scored="scoring" in metadata.kinds,
            pack=pack,
            parts={part.name: part for part in parts},
            shown=[_sample(files, test) for test in pack.tests("sample")],
            input_validators=dict(_programs(files, metadata, input_validators)),
            output_validators=validators,
            examples=examples,
            programs=programs,
            fingerprint=digest_of(
                pack.digest, parts, validators, limits, stated_rules(info), engine_digest()
            ),
        )


def _programs(files: Files, metadata: Metadata, paths: list[str]) -> list[tuple[str, Source | Unrunnable]]:
    return [(path, read_program(files, path, metadata.substitutes)) for path in paths]


def _refusal(files: Files, name: str, what: str) -> SpecError:
    return files.error(name, f"Gridjudge does not judge a package with {what}.")


def _refuse_unsupported(files: Files, metadata: Metadata) -> None:
    for kind in metadata.kinds:
        if kind in _REFUSED_KINDS:
            raise files.error("problem.yaml", f"Gridjudge does not judge {kind} problems.")
        if kind not in _JUDGED_KINDS:
            hint = did_you_mean(kind, _JUDGED_KINDS)
            raise files.error("problem.yaml", f"{kind!r} is not a known type or validation.", hint)
    if metadata.allow_file_writing:
        raise _refusal(files, "problem.yaml", "submissions that write files")
    if "min" in (metadata.grading.objective, metadata.scoring.objective):
        raise _refusal(files, "problem.yaml", "a score to be minimised")
    for folder, what in {
        "include": "files added to submissions",
        "static_validator": "a static validator",
    }.items():
        if files.under(folder):
            raise _refusal(files, folder, what)
    for name in files.under("data"):
        if ".files/" in name:
            raise _refusal(files, f"data/{name}", "tests that give submissions files to read")


def _allowed_languages(files: Files, metadata: Metadata) -> tuple[str, ...]:
    """Returns the ids of the package's languages that the judge has, or none if it allows all."""
    codes = words(metadata.languages)
    if not codes or "all" in codes:
        return ()
    plain = {_LANGUAGES_WITH_LIBRARIES.get(code, code) for code in codes}
    allowed = tuple(id for id, language in languages().items() if plain & {id, *language.aliases})
    if not allowed:
        raise _refusal(files, "problem.yaml", f"only the languages {', '.join(codes)}")
    return allowed


def _output_validators(files: Files, metadata: Metadata) -> list[Source]:
    paths = files.children("output_validators")
    if inside := files.children("output_validator"):
        # Drafts of the format kept the program in a folder of its own.
        wrapped = len(inside) == 1 and inside[0] not in files
        paths = inside if wrapped else ["output_validator"]
    custom = "custom" in metadata.kinds
    if custom and not paths:
        raise files.error(
            "problem.yaml", "The validation is custom, but output_validators/ holds no program."
        )
    if metadata.legacy and "default" in metadata.kinds:
        return []  # BAPCtools leaves an unused validator in each new package
    if paths and metadata.legacy and not custom:
        message = "The package has an output validator, but problem.yaml does not say to use it."
        raise files.error("problem.yaml", message, "Add `validation: custom`, or remove the validator.")
    return _runnable(files, _programs(files, metadata, paths))


def _runnable(files: Files, validators: list[tuple[str, Source | Unrunnable]]) -> list[Source]:
    """Leaves out stray files beside a validator. Skipping a real validator would accept wrong output."""
    sources = [source for _, source in validators if isinstance(source, Source)]
    for path, source in validators:
        if isinstance(source, Unrunnable) and not (sources and is_stray(files, path)):
            raise files.error(path, f"This output validator {source.reason}.")
    return sources


def _parts(files: Files, metadata: Metadata, root: Folder, custom: bool) -> list[scoring.Part]:
    sample, secret = root.child("sample"), root.child("secret")
    if secret is None:
        if sample and "scoring" not in metadata.kinds and not files.under("generators"):
            return [scoring.Part("sample", list(sample.cases()), scoring.FULL_MARKS)]
        hint = "If a tool generates the tests, run it first."
        raise files.error("data/secret", "The package has no secret tests: no .in file lies here.", hint)
    if "scoring" not in metadata.kinds:
        return scoring.pass_fail(sample, secret)
    folders = list(root.folders())
    # Drafts of 2025-09 kept the legacy way of scoring at first.
    old_files = any((folder.settings_file or "").endswith("testdata.yaml") for folder in folders)
    new_keys = any(folder.settings != folder.settings.inherited() for folder in folders)
    try:
        if metadata.legacy or (old_files and not new_keys):
            scores = "score" in metadata.kinds if metadata.legacy else custom
            return scoring.legacy_scored(root, sample, secret, scores)
        return scoring.scored(sample, secret, custom)
    except scoring.Unsupported as fault:
        raise _refusal(files, fault.file, str(fault)) from None


def _entries(files: Files, metadata: Metadata, parts: list[scoring.Part], custom: bool) -> Iterator[Entry]:
    for part in parts:
        for case in part.cases:
            place, settings = f"data/{case.name}.in", case.settings
            if f"data/{case.name}.ans" not in files:
                raise files.error(place, "This test has no .ans file beside it.")
            if settings.args:
                raise _refusal(files, place, "tests that give submissions arguments")
            own = settings.output_validator_args or settings.output_validator_flags
            flags = (*words(metadata.validator_flags), *words(own))
            try:
                default_validator(() if custom else flags)
            except ValueError as fault:
                raise files.error(
                    place, str(fault), "See the flags in problem.yaml and under data/."
                ) from None
            yield Entry(part.name, case.name, args=flags)


def _pack(files: Files, entries: list[Entry]) -> Pack:
    stamps = [(name, file.size, file.stamp) for name, file in files.table.items() if name.startswith("data/")]
    return cached_pack(
        digest_of(str(files.path.resolve()), files.path.stat().st_mtime_ns, stamps, entries),
        lambda: (_with_data(files, entry) for entry in entries),
    )


def _with_data(files: Files, entry: Entry) -> tuple[Entry, bytes, bytes]:
    input, answer = f"{entry.name}.in", f"{entry.name}.ans"
    if any(is_legacy(files.read(f"data/{name}")) for name in (input, answer)):
        entry = replace(entry, about="; ".join(filter(None, [entry.about, GUESSED_CODE_PAGE])))
    return entry, read_data(files, input), read_data(files, answer)


def _sample(files: Files, test: PackedTest) -> Sample:
    def shown(*endings: str) -> str:
        name = next(test.name + ending for ending in endings if f"data/{test.name}{ending}" in files)
        return read_data(files, name)[:_SHOWN_SAMPLE_BYTES].decode(errors="replace")

    return Sample(shown(".in.statement", ".in"), shown(".ans.statement", ".out", ".ans"))
