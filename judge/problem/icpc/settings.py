"""Reads a package's YAML files. Both versions' keys are read, as real packages mix them."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar, cast, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from judge.core.text import did_you_mean
from judge.core.yaml.decode import decode
from judge.core.yaml.document import MAX_FILE_BYTES
from judge.core.yaml.nodes import Node, parse
from judge.errors import SpecError
from judge.problem.icpc.files import Files

MAX_SECONDS = 300

T = TypeVar("T")
Words = str | tuple[str, ...]
Seconds = Annotated[float, Meta(gt=0, le=MAX_SECONDS)]
Factor = Annotated[float, Meta(ge=1, le=1000)]
Mebibytes = Annotated[int, Meta(ge=1, le=1 << 16)]


class Multipliers(Struct, frozen=True):
    ac_to_time_limit: Factor = 2


class PackageLimits(Struct, frozen=True):
    time_limit: Seconds | None = None
    time_multiplier: Factor = 5
    time_multipliers: Multipliers = Multipliers()
    time_resolution: Seconds = 1
    memory: Mebibytes = 2048
    output: Mebibytes = 8
    code: Annotated[int, Meta(ge=1)] | None = None  # KiB


class Grading(Struct, frozen=True):
    objective: Literal["max", "min"] = "max"


class Metadata(Struct, frozen=True):
    """problem.yaml"""

    problem_format_version: Literal[
        "legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09"
    ] = "legacy"
    type: Words = "pass-fail"
    name: str | dict[str, str] = ""
    keywords: Words = ()
    languages: Words = "all"
    limits: PackageLimits = PackageLimits()
    validation: str | None = None
    validator_flags: str = ""
    grading: Grading = Grading()
    scoring: Grading = Grading()  # its name in some drafts
    allow_file_writing: bool = False
    constants: dict[str, str | dict[str, str]] = {}

    @property
    def legacy(self) -> bool:
        return self.problem_format_version.startswith("legacy")

    @property
    def kinds(self) -> tuple[str, ...]:
        return (*words(self.type), *words(self.validation or ""))

    @property
    def substitutes(self) -> dict[str, str]:
        """The text of each constant, by the name that is written between double braces."""
        found: dict[str, str] = {}
        for name, value in self.constants.items():
            variants = value if isinstance(value, dict) else {"value": value}
            found |= {f"{name}.{variant}": text for variant, text in variants.items()}
            found[name] = variants.get("value", "")
        return found


class DraftScoring(Struct, frozen=True):
    """From the drafts of 2025-09. `score` is that of one test."""

    aggregation: Literal["sum", "min"] | None = None
    score: Annotated[float, Meta(ge=0)] = 1


class Settings(Struct, frozen=True):
    """testdata.yaml, test_group.yaml, or one test's own YAML file"""

    output_validator_flags: str = ""
    output_validator_args: Words = ()
    input_validator_flags: str | dict[str, str] = ""
    input_validator_args: Words | dict[str, Words] = ()
    args: Words = ()
    # Legacy scoring, which every folder inherits.
    on_reject: Literal["break", "continue"] = "break"
    grading: Literal["default", "custom"] = "default"
    grader_flags: str = ""
    accept_score: float = 1
    reject_score: float = 0
    range: str = "-inf +inf"
    # 2025-09 scoring, which none inherits.
    max_score: Annotated[float, Meta(ge=0)] | Literal["unbounded"] | None = None
    score_aggregation: Literal["pass-fail", "sum", "min"] | None = None
    require_pass: Words = ()
    scoring: DraftScoring | None = None

    def inherited(self) -> "Settings":
        return replace(self, max_score=None, score_aggregation=None, require_pass=(), scoring=None)

    def arguments_for(self, input_validator: str) -> tuple[str, ...]:
        given = self.input_validator_args or self.input_validator_flags
        if not isinstance(given, dict):
            return words(given)
        if given.keys() == {"name", "flags"}:
            return words(given["flags"]) if given["name"] == input_validator else ()
        return words(given.get(input_validator, ()))


def words(value: Words) -> tuple[str, ...]:
    return tuple(value.split()) if isinstance(value, str) else value


def substituted(text: str, constants: Mapping[str, str]) -> str:
    return re.sub(r"\{\{([\w.]+)\}\}", lambda match: constants.get(match[1], match[0]), text)


def read_keys(files: Files, name: str, constants: Mapping[str, str]) -> dict[str, Node]:
    """Reads the top-level keys of a YAML file. A missing file, or one with only comments, has none."""
    if name not in files:
        return {}
    if files.table[name].size > MAX_FILE_BYTES:
        raise files.error(name, f"The file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB.")
    text = substituted(files.text(name), constants)
    if all(line.partition("#")[0].strip() in ("", "---", "...", "null", "~") for line in text.split("\n")):
        return {}
    try:
        root = parse(text, allow_repeated_keys=True)  # generator scripts append keys twice
    except SpecError as error:
        raise files.error(name, error.message, error.hint, error.line) from None
    if not isinstance(root.value, dict):
        raise files.error(name, "This file must hold keys with values.")
    return root.value


def decoded(files: Files, name: str, keys: dict[str, Node], base: T) -> T:
    """Decodes keys over `base`. Skips null keys and those that judging ignores, but not misspelt ones."""
    try:
        return cast(T, decode(_pruned(Node(keys, 1), type(base)), type(base), "The file", base))
    except SpecError as error:
        raise files.error(name, error.message, error.hint, error.line) from None


def _pruned(node: Node, wanted: object) -> Node:
    records = [kind for kind in get_args(wanted) or [wanted] if isinstance(kind, type(Struct))]
    if not isinstance(node.value, dict):
        return replace(node, comment="")  # in a package, what follows a # is meant as a comment
    given = {key: item for key, item in node.value.items() if item.value not in ("", "null", "~")}
    if not records:
        return replace(node, value={key: _pruned(item, None) for key, item in given.items()})
    kinds = {field.name: field.type for field in msgspec.structs.fields(records[0])}
    for key in given.keys() - kinds.keys():
        if hint := did_you_mean(key, kinds, strict=True):  # no two keys of the format are that alike
            raise SpecError(f"Unknown key {key!r}.", hint, line=given[key].line)
    return replace(node, value={key: _pruned(given[key], kinds[key]) for key in given if key in kinds})
