"""The examples in the author's guide and the spec reference, run as a reader would."""

import re
import shlex
from pathlib import Path

import pytest

from judge.problem.catalog import load_problem
from judge.problem.spec.keys import Spec

DOCS = Path(__file__).parents[3] / "docs" / "authoring"


@pytest.mark.exhaustive
@pytest.mark.parametrize("page", ["authoring.md", "spec.md"])
def test_the_examples_work(page, write, judge):
    blocks = re.findall(r"(?ms)^```(\w+)(?: file=(\S+))?\n(.*?)^```", (DOCS / page).read_text())
    paths = [write(name, text) for _, name, text in blocks if name]
    specs = [path for path in paths if path.suffix == ".yaml"]
    assert specs
    for path in specs:
        assert sum(group.points for group in load_problem(path.stem).groups()) == 100
    for line in (line for kind, _, text in blocks if kind == "sh" for line in text.splitlines()):
        done = judge(*shlex.split(line)[1:])
        assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"


def test_the_reference_has_every_key():
    text = (DOCS / "spec.md").read_text()
    assert [key for key in Spec.__struct_encode_fields__ if f"`{key}`" not in text] == []
