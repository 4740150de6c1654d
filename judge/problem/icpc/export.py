"""Writes a problem as a self-contained legacy package, the version that contest systems install."""

import re
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import TypeVar

import yaml
from msgspec import Struct
from msgspec.structs import replace

from judge.errors import UsageError
from judge.languages.catalog import languages
from judge.languages.source import Source
from judge.problem.checkers.check import Custom
from judge.problem.icpc import adapters
from judge.problem.icpc.package import PackageProblem
from judge.problem.icpc.portable.bundle import with_backports
from judge.problem.icpc.settings import Settings
from judge.problem.icpc.to_latex import statement_files
from judge.problem.icpc.validation import flags_of
from judge.problem.interface import Group, Problem, ProblemLimits
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.statement import statement_of
from judge.values.tokens import Tokens

T = TypeVar("T")
Written = Iterator[tuple[str, bytes]]  # files, by path from the top


class Validators(Struct, frozen=True):
    inputs: list[Source]  # none, if the problem has none that can go with it
    output: Source | None  # None for the default one
    flags: Sequence[str] = ()


def refuse_unless_empty(out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UsageError(f"{out} is there already, and is not an empty folder.", "Choose another --out.")


def write_package(
    problem: Problem, validators: Validators, submissions: Mapping[str, Source], out: Path
) -> None:
    """Writes a package. problem.yaml comes last, so that a half-written package cannot be loaded."""
    refuse_unless_empty(out)
    inputs = validators.inputs or [adapters.text_validator()]
    programs = {f"submissions/{name}": _portable(source) for name, source in submissions.items()}
    programs |= {f"input_validators/validate{number or ''}": source for number, source in enumerate(inputs)}
    programs |= {"output_validators/check": validators.output} if validators.output else {}
    described = {
        **{f"problem_statement/{name}": content for name, content in _statement(problem).items()},
        ".timelimit": f"{exported_time_ms(problem.info.limits) / 1000:g}\n".encode(),
        "problem.yaml": _yaml(_metadata(problem, validators)),
    }
    sources = (file for path, source in programs.items() for file in _program(path, source))
    for name, content in chain(_data(problem.groups()), sources, described.items()):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        with (out / name).open("xb") as file:
            file.write(content)


def exported_time_ms(limits: ProblemLimits) -> int:
    """Returns the limit of the slowest language, because a contest has one limit for all."""
    factors = [language.time_factor for language in languages().values()]
    return round(limits.time_ms * (max(factors) if limits.language_factors else 1))


def is_scored(groups: Sequence[Group]) -> bool:
    hidden = [group for group in groups if not group.public]
    return len(hidden) > 1 or any(group.scoring == "each" for group in hidden)


def plain_name(name: str) -> str:
    """Replaces the characters that the format does not allow in a name."""
    return re.sub(r"[^A-Za-z0-9_-]+", "_", name).lstrip("-_") or "unnamed"


def validators_of(problem: AuthoredProblem | PackageProblem) -> Validators:
    """Returns the validators to export. Raises UsageError if they would change the problem's verdicts."""
    if all(group.public for group in problem.groups()):
        raise UsageError("A package needs secret tests, and this problem has only samples.")
    if isinstance(problem, PackageProblem):
        return _validators_of_package(problem)
    inputs = [adapters.domain_input_validator(problem.domain)] if problem.domain else []
    if problem.reference.validator and (adapted := adapters.own_input_validator(problem.reference.validator)):
        inputs.append(adapted)
    checker = problem.reference.checker
    if checker is None:
        assert problem.domain
        return Validators(inputs, adapters.domain_checker(problem.domain))
    if isinstance(checker, Tokens):
        return Validators(inputs, None, flags_of(checker))
    if isinstance(checker, Custom):
        return Validators(inputs, adapters.own_checker(checker))
    return Validators(inputs, adapters.comparing_checker(checker))


def _validators_of_package(package: PackageProblem) -> Validators:
    parts = package.parts.values()
    flags = {test.entry.args for test in package.pack.tests()}
    obstacles = {
        "several output validators": len(package.output_validators) > 1,
        "validator flags that differ between tests": len(flags) > 1,
        "scores from its validator": package.output_validators and any(part.worth for part in parts),
        "groups that require others": {part.requires for part in parts if part.name != "sample"}
        not in ({()}, {("sample",)}),
        "a list of languages": package.info.languages,  # the legacy format has none
        "points for its samples": "sample" in package.parts and package.parts["sample"].points,
    }
    for obstacle, present in obstacles.items():
        if present:
            raise UsageError(f"A package with {obstacle} cannot be exported again.")
    settings: list[Settings] = [case.settings for part in parts for case in part.cases]
    inputs = [
        source
        for name, source in package.input_validators.items()
        if isinstance(source, Source) and not any(each.arguments_for(Path(name).stem) for each in settings)
    ]
    return Validators(inputs, next(iter(package.output_validators), None), flags.pop())


def _statement(problem: Problem) -> dict[str, bytes]:
    """Gives the package's own time limit and the samples' notes, and does not offer to write a function."""
    markdown = problem.info.statement
    if isinstance(problem, AuthoredProblem):
        spec = problem.definition.spec
        limits = replace(spec.limits, time_ms=exported_time_ms(spec.limits), language_factors=False)
        markdown = statement_of(replace(spec, limits=limits), problem.function, offer=False)
    notes = [
        f"## Sample {n}\n\n{sample.note}" for n, sample in enumerate(problem.samples(), 1) if sample.note
    ]
    return statement_files(problem.info.title, "\n\n".join([markdown, *notes]), problem.info.pictures)


def _metadata(problem: Problem, validators: Validators) -> dict[str, object]:
    info = problem.info
    limits = {"memory": info.limits.memory_mib, "output": info.limits.output_mib, "code": info.code_kib}
    metadata: dict[str, object] = {
        "name": info.title,
        "uuid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"gridjudge:{info.id}:{info.title}")),
        "validation": "custom" if validators.output else "default",
        "validator_flags": " ".join(validators.flags),
        "keywords": " ".join("-".join(tag.split()) for tag in info.tags),
        "limits": {name: limit for name, limit in limits.items() if limit},
    }
    if is_scored(problem.groups()):
        metadata |= {"type": "scoring", "grading": {"show_test_data_groups": True}}
    return {key: value for key, value in metadata.items() if value}


def _data(groups: Sequence[Group]) -> Written:
    """Yields the files of data/. They are numbered, as a contest judges them in the order of their names."""
    hidden = [group for group in groups if not group.public]
    scored = is_scored(groups)
    for group in groups:
        if group.public:
            yield from _tests("data/sample", group)
            yield from (
                _settings("data/sample", 0, "continue", "first_error", accept_score=0) if scored else ()
            )
    if not scored:
        yield from _tests("data/secret", hidden[0])
        return
    total = sum(group.points for group in hidden)
    yield from _settings(
        "data", total, *(("break", "sum") if hidden[0].requires else ("continue", "ignore_sample"))
    )
    yield from _settings("data/secret", total, "continue", "first_error accept_if_any_accepted")
    for number, group in _numbered(hidden):
        folder = f"data/secret/{number}-{plain_name(group.name.removeprefix('secret/'))}"
        each = group.scoring == "each"
        grader = ("continue", "avg first_error accept_if_any_accepted") if each else ("break", "min")
        yield from _settings(folder, group.points, *grader, accept_score=group.points)
        yield from _tests(folder, group)


def _settings(folder: str, points: float, on_reject: str, grader_flags: str, **more: float) -> Written:
    settings = {"on_reject": on_reject, "grader_flags": grader_flags, "range": f"0 {round(points, 6):.15g}"}
    yield f"{folder}/testdata.yaml", _yaml(settings | more)


def _tests(folder: str, group: Group) -> Written:
    for number, test in _numbered(group.tests):
        yield f"{folder}/{number}.in", test.input()
        yield f"{folder}/{number}.ans", test.answer()
        if test.about and not group.public:
            yield f"{folder}/{number}.desc", f"{test.about}\n".encode()


def _numbered(items: Sequence[T]) -> Iterable[tuple[str, T]]:
    return ((str(number).zfill(len(str(len(items)))), item) for number, item in enumerate(items, 1))


def _portable(source: Source) -> Source:
    if source.language != "python":
        return source
    return replace(source, files=source.files | {source.main: with_backports(source.files[source.main])})


def _program(path: str, source: Source) -> Written:
    """Yields a program's files. A one-file submission needs no folder, except in Java, where names matter."""
    ending = languages()[source.language].extensions[0]
    if path.startswith("submissions/") and len(source.files) == 1 and source.language != "java":
        yield path + ending, source.files[source.main]
        return
    for name, content in source.files.items():
        entry = name == source.main and source.language not in ("java", "c", "cpp")
        yield f"{path}/{PurePosixPath(name).with_name('main' + ending) if entry else name}", content


def _yaml(values: Mapping[str, object]) -> bytes:
    return yaml.safe_dump(dict(values), sort_keys=False, allow_unicode=True).encode()
