"""Writes a new spec to start from. It is valid as it is, and shows the other keys as comments."""

import os
import re
import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path

import msgspec
import yaml

from judge.domains.routes.rules import Rules
from judge.errors import UsageError
from judge.problem.catalog import load_problem, problem_ids
from judge.problem.interface import ProblemLimits
from judge.problem.locate import OWN_PROBLEMS
from judge.problem.spec.authored import AuthoredProblem
from judge.problem.spec.keys import NAME
from judge.problem.spec.schema import SCHEMA_FILE, schema_of
from judge.problem.spec.statement import title_of

_TEMPLATE = """\
# yaml-language-server: $schema={schema}
# Try it with `judge show {name}`, and check it with `judge verify {name}`.
{head}
# difficulty: medium
# tags: [BFS]
# statement: |
#   The story, in Markdown.
# hints:
#   - Shown one at a time, on request.
# limits: {limits}
{grid}
# An answer that is left out is worked out. One that is given is checked.
# samples:
#   - input: |
{sample}
#     note: Why the answer is what it is.

# Without this key, the tests are {tests}.
# groups:
#   - name: all
#     points: 100
#     tests:
#       - input: |
{test}
"""

_EXTENDS = """\
# What this file leaves out comes from its parent. Once a rule differs, the samples are answered again,
# and the parent's statement, hints, tags and model solution are dropped.
"""

_GRID = """
# The input, output and limits sections, the answers and the checker all come from these rules.
# Each shows its present value. To change one, remove the "# " before it.
grid:
"""


_TYPED = """\
# yaml-language-server: $schema={schema}
# Try it with `judge show {name}`, and check it with `judge verify {name}`.
title: {title}
statement: |
  Return the largest of the numbers.
# Without this key, the problem is for whole programs only.
function: "largest(nums: int[]) -> int"
# The lines of the input. They give the validator, the tests, the limits and the counterexamples.
# Other values: {{string: 1..100, of: a..z}}, {{grid: [h, w], of: ".#", once: SE}}, {{tree: n}},
# {{rows: q, of: {{l: 1..n, r: l..n}}}}, {{graph: [n, m], is: [simple]}}, {{binary_tree: n, of: 0..9}}
input:
  - n: 1..100000
  - nums: {{array: n, of: -10**9..10**9}}
# require: ["sum(nums) != 0"]
model: {name}.py
samples:
  - {{args: {{nums: [2, 7, 3]}}, returns: 7}}
# A wrong solution in submissions/{name}/ with a comment "mistake: <a sentence>" becomes a known mistake.
# groups:
#   - {{name: small, points: 30, where: {{n: 1..100}}}}
#   - {{name: full, points: 70}}
"""
_TYPED_MODEL = "def largest(nums):\n    return max(nums)\n"


def write_spec(name: str, parent: str | None = None, maze: bool = False) -> Path:
    """Writes problems/NAME.yaml, with the schema beside it. A typed problem gets a model solution too."""
    if not re.fullmatch(NAME, name) or len(name) > 60:
        raise UsageError(f"{name!r} cannot be a problem's id.", "Use up to 60 letters, digits, - and _.")
    if name in problem_ids():
        raise UsageError(f"There is already a problem called {name}.", "Choose another name.")
    typed = not (maze or parent)
    if maze and parent:
        raise UsageError("A variant is of the same kind as its parent.", "Leave out --maze.")
    text = (
        _TYPED.format(schema=SCHEMA_FILE.name, name=name, title=_flow(title_of(name)))
        if typed
        else _spec_text(name, parent)
    )
    OWN_PROBLEMS.mkdir(exist_ok=True)
    if typed:
        if (model := OWN_PROBLEMS / f"{name}.py").exists():
            raise UsageError(f"There is already a file {model}.", "Choose another name.")
        model.write_text(_TYPED_MODEL, encoding="utf-8")
    path = OWN_PROBLEMS / f"{name}.yaml"
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    shutil.copyfile(SCHEMA_FILE, OWN_PROBLEMS / SCHEMA_FILE.name)
    return path


def _spec_text(name: str, reference: str | None) -> str:
    head = f"title: {_flow(title_of(name))}"
    rules: Rules | None = Rules()
    limits, sample = ProblemLimits(), "2 3\n.#.\n...\n"
    if reference is not None:
        parent = load_problem(reference)
        if not isinstance(parent, AuthoredProblem):
            raise UsageError(f"{reference} is an ICPC package, and only a spec can be extended.")
        if reference not in problem_ids():
            reference = os.path.relpath(parent.definition.path.resolve(), OWN_PROBLEMS.resolve())
        head = f"{_EXTENDS}extends: {_flow(reference)}\n{head}"
        rules, limits = parent.rules, parent.info.limits
        sample = next((sample.input for sample in parent.samples()), "1\n")
    return _TEMPLATE.format(
        schema=SCHEMA_FILE.name,
        name=name,
        head=head,
        limits=_flow(limits),
        grid=_GRID + "".join(_commented(rules)) if rules else "",
        sample=textwrap.indent(sample, "#" + " " * 7, lambda _: True).rstrip("\n"),
        test=textwrap.indent(sample, "#" + " " * 11, lambda _: True).rstrip("\n"),
        tests="the parent's" if reference else "generated, from tiny to the largest that the rules allow",
    )


def _commented(rules: Rules) -> Iterator[str]:
    for key, schema in schema_of(Rules)["properties"].items():
        about = schema.get("description", "")
        choices = [choice for option in schema.get("anyOf", [schema]) for choice in option.get("enum", [])]
        if choices and not all(str(choice) in about for choice in choices):
            about += f" ({', '.join(map(str, choices))})"
        yield from (f"  ## {line}\n" for line in textwrap.wrap(about, 100))
        yield f"  # {key}: {_flow(getattr(rules, key))}\n"


def _flow(value: object) -> str:
    """Writes a value as YAML on one line."""
    plain = msgspec.json.decode(msgspec.json.encode([value]))
    return yaml.safe_dump(plain, default_flow_style=True, sort_keys=False, width=10_000).strip()[1:-1]
