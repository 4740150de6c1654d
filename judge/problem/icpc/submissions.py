"""Reads a package's example submissions, with the verdicts that each is expected to get."""

import re
from typing import Literal

from msgspec import Struct

from judge.core.yaml.nodes import Node
from judge.languages.source import Source
from judge.problem.icpc.files import Files
from judge.problem.icpc.programs import Unrunnable, read_program
from judge.problem.icpc.settings import Metadata, decoded, read_keys

_FILE = "submissions/submissions.yaml"

Code = Literal["AC", "WA", "TLE", "RTE"]
ANY: tuple[Code, ...] = ("AC", "WA", "TLE", "RTE")


class Demand(Struct, frozen=True):
    permitted: tuple[Code, ...] = ANY  # every test gets one of these
    required: tuple[Code, ...] = ANY  # and some test one of these
    score: float | tuple[float, float] | None = None
    message: str = ""
    use_for_time_limit: bool | Literal["lower", "upper"] = True
    language: str | None = None
    entrypoint: str | None = None
    model_solution: bool = False


class Example(Struct, frozen=True):
    name: str  # from submissions/
    source: Source | Unrunnable
    demands: list[tuple[str, Demand]]  # each with a pattern of the tests that it is about

    @property
    def folder(self) -> str:
        return self.name.partition("/")[0]

    @property
    def always_accepted(self) -> bool:
        return any(tests == "*" and demand.permitted == ("AC",) for tests, demand in self.demands)

    def bounds_time_on(self, test: str) -> bool:
        """Says whether the time limit must leave room for this submission on this test."""
        return any(
            matches(tests, test)
            and (demand.use_for_time_limit == "lower" or "TLE" not in demand.permitted)
            and demand.use_for_time_limit
            for tests, demand in self.demands
        )


# A legacy submission gets the verdict of its first failing test, so later tests may give any verdict.
_LEGACY_FOLDERS = {
    "accepted": Demand(permitted=("AC",)),
    "partially_accepted": Demand(required=("AC",)),
    "wrong_answer": Demand(required=("WA",)),
    "time_limit_exceeded": Demand(required=("TLE",)),
    "run_time_error": Demand(required=("RTE",)),
}
_FOLDERS = _LEGACY_FOLDERS | {
    "rejected": Demand(required=("WA", "TLE", "RTE")),
    "wrong_answer": Demand(("AC", "WA"), ("WA",)),
    "time_limit_exceeded": Demand(("AC", "TLE"), ("TLE",)),
    "run_time_error": Demand(("AC", "RTE"), ("RTE",)),
    "brute_force": Demand(("AC", "RTE", "TLE"), ("RTE", "TLE")),
}


def read_examples(files: Files, metadata: Metadata) -> list[Example]:
    """Reads the submissions in the folders of submissions/. Files directly in it are ignored."""
    rules = _rules(files, metadata)
    examples = []
    for path in (path for folder in files.children("submissions") for path in files.children(folder)):
        name = path.removeprefix("submissions/")
        demands = [(tests, demand) for pattern, tests, demand in rules if matches(pattern, name)]
        code = next((demand.language for _, demand in demands if demand.language), None)
        entry = next((demand.entrypoint for _, demand in demands if demand.entrypoint), None)
        examples.append(Example(name, read_program(files, path, metadata.substitutes, code, entry), demands))
    return examples


def _rules(files: Files, metadata: Metadata) -> list[tuple[str, str, Demand]]:
    """Returns the rules: each is a pattern of submissions, a pattern of tests, and a demand."""
    defaults = _LEGACY_FOLDERS if metadata.legacy else _FOLDERS
    stated = {} if metadata.legacy else read_keys(files, _FILE, {})
    rules = [(folder, "*", demand) for folder, demand in defaults.items() if folder not in stated]
    for pattern, node in stated.items():
        keys = _keys(node)
        rules.append((pattern, "*", decoded(files, _FILE, keys, defaults.get(pattern, Demand()))))
        for tests in (key for key in keys if key != "authors" and key not in Demand.__struct_fields__):
            rules.append((pattern, tests, decoded(files, _FILE, _keys(keys[tests]), Demand())))
    return rules


def _keys(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}


def matches(pattern: str, path: str) -> bool:
    """Says whether the path, or a folder above it, matches a pattern with * and {a,b}."""
    expression, depth = "", 0
    for token in re.findall(r"\*+|\{\s*|\s*[,}]\s*|.", pattern.rstrip("/")):
        mark = token.strip()[:1]
        if mark == "{" or (depth and mark in (",", "}")):
            depth += {"{": 1, ",": 0, "}": -1}[mark]
            expression += {"{": "(?:", ",": "|", "}": ")"}[mark]
        else:
            expression += "[^/]*" if mark == "*" else re.escape(token)
    return not depth and re.match(f"{expression}(/|$)", path) is not None
