"""Makes a copy of a problem that is safe to hand out: it has the samples, and no other test or program."""

from typing import Any

import msgspec
import yaml

from judge.core.archives import zipped
from judge.core.yaml.nodes import Node, flow_text
from judge.languages.catalog import languages
from judge.languages.source import HOST_LANGUAGE, Source
from judge.problem.checkers.check import Custom
from judge.problem.icpc.package import PackageProblem
from judge.problem.interface import Problem
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.building.strengthen import SAMPLES_ONLY
from judge.problem.spec.domains import written_rules
from judge.problem.spec.keys import Spec
from judge.problem.spec.typed_keys import TypedSpec

# Only these keys are copied, so a key that is added to specs later stays private.
_PUBLIC_KEYS = ("statement", "limits", "grid", "function", "class", "result", "checker")

# Replaces an author's checker, which may hold the solution. Any exit status but 42 and 43 is no verdict.
_STAND_IN = Source(
    HOST_LANGUAGE,
    {
        "check.py": b"""import sys

with open(sys.argv[2], "rb") as answer:
    if answer.read().split() == sys.stdin.buffer.read().split():
        sys.exit(42)
sys.exit("Your output differs from the sample's. It may still be right: check it against the statement.")
"""
    },
)


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines as a block, so that it stays readable."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def has_own_checker(problem: Problem) -> bool:
    if isinstance(problem, PackageProblem):
        return bool(problem.output_validators)
    return isinstance(problem, AuthoredProblem) and isinstance(problem.reference.checker, Custom)


def sample_tests(problem: Problem) -> list[tuple[bytes, bytes]]:
    """Returns each sample's input and answer in full. A package's statement may show them shortened."""
    if isinstance(problem, PackageProblem):
        return [(test.input(), test.answer()) for test in problem.pack.tests("sample")]
    return [(sample.input.encode(), sample.answer.encode()) for sample in problem.samples()]


def samples_only(problem: Problem, with_checker: bool) -> dict[str, bytes]:
    """Returns the copy's files by name, with the one to give to `judge run` first. Empty without samples."""
    if not problem.samples():
        return {}
    if isinstance(problem, PackageProblem):
        return {f"{problem.info.id}.zip": zipped(_package(problem, with_checker).items())}
    assert isinstance(problem, AuthoredProblem)
    return _spec(problem, with_checker)


def _spec(problem: AuthoredProblem, with_checker: bool) -> dict[str, bytes]:
    spec = problem.definition.spec
    written, defaults = msgspec.to_builtins(spec, enc_hook=str), msgspec.to_builtins(type(spec)())
    keys: dict[str, Any] = {"title": problem.info.title}
    keys |= {key: written[key] for key in _PUBLIC_KEYS if written.get(key) != defaults.get(key)}
    if spec.grid:
        keys["grid"] = written_rules(spec.grid)
    if spec.grid and problem.function:
        keys["function"] = str(problem.function.signature)  # an inherited one may not have fitted the rules
    files = dict(problem.info.pictures)
    if isinstance(checker := problem.reference.checker, Custom):
        checker = checker if with_checker else Custom(_STAND_IN, "icpc")
        files |= {f"checker/{name}": data for name, data in checker.source.files.items()}
        keys["checker"] = {"program": _path_of(checker.source), "protocol": checker.protocol}
    tests = [{"input": sample.input, "answer": sample.answer} for sample in problem.samples()]
    samples = [
        test | {"note": s.note} if s.note else dict(test)
        for test, s in zip(tests, problem.samples(), strict=True)
    ]
    # A spec needs a scored group, so the samples are repeated as one.
    groups = [{"name": SAMPLES_ONLY, "points": 1, "tests": tests}]
    # The description comes first, because the dump may end the document with "...".
    text = _description(spec) + _as_yaml(keys | {"samples": samples, "groups": groups})
    return {f"{problem.info.id}.yaml": text} | files


def _path_of(checker: Source) -> str:
    """Returns the path that loads all of a checker's files. Its main file brings only its headers."""
    headers = languages()[checker.language].companions
    others = checker.files.keys() - {checker.main}
    needs_folder = any("/" in name or not name.lower().endswith(headers) for name in others)
    return "checker" if needs_folder else f"checker/{checker.main}"


def _description(spec: Spec) -> bytes:
    """Returns the keys that describe a typed input. They are copied as written, because quotes matter."""
    if not isinstance(spec, TypedSpec):
        return b""
    nodes = {"input": spec.input, "require": spec.require, "where": Node(spec.where, 0)}
    return "".join(
        f"{key}: {flow_text(node)}\n" for key, node in nodes.items() if node and node.value
    ).encode()


def _package(problem: PackageProblem, with_checker: bool) -> dict[str, bytes]:
    """Returns a package's files. A spec cannot state every flag of the default output validator."""
    info = problem.info
    validators = (
        problem.output_validators if with_checker else [_STAND_IN for _ in problem.output_validators[:1]]
    )
    flags = problem.pack.tests("sample")[0].entry.args if with_checker or not validators else ()
    metadata = {
        "name": info.title,
        "validation": "custom" if validators else "default",
        "validator_flags": " ".join(flags),
        "limits": {"memory": info.limits.memory_mib, "output": info.limits.output_mib},
    }
    files = {
        "problem.yaml": _as_yaml(metadata),
        ".timelimit": f"{info.limits.time_ms / 1000:g}\n".encode(),
        "problem_statement/problem.en.md": info.statement.encode(),
    }
    files |= {f"problem_statement/{name}": data for name, data in info.pictures.items()}
    for number, (input, answer) in enumerate(sample_tests(problem), 1):
        files |= {f"data/sample/{number:02}.in": input, f"data/sample/{number:02}.ans": answer}
    for number, validator in enumerate(validators, 1):
        files |= {f"output_validators/check{number}/{name}": data for name, data in validator.files.items()}
    return files


def _as_yaml(keys: dict[str, Any]) -> bytes:
    plain = msgspec.json.decode(msgspec.json.encode(keys))  # lists in place of tuples, and nothing shared
    return yaml.dump(plain, Dumper=_Dumper, sort_keys=False, allow_unicode=True).encode()
