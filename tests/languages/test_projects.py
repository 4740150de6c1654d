import random
from pathlib import Path

import pytest
import yaml

from judge.batch.intake.files import read_source
from judge.judging import judge
from judge.languages.catalog import language_of
from judge.languages.project import program_in
from judge.languages.source import Source
from judge.problem.catalog import load_problem

PROJECTS = [
    (language, name, files)
    for language, projects in yaml.safe_load(Path(__file__).with_name("projects.yaml").read_bytes()).items()
    for name, files in projects.items()
]
SUM = """
title: Sum
statement: Add two numbers.
samples: [{input: 1 2, answer: "3"}]
groups:
  - name: all
    points: 100
    tests: [{input: 20 22, answer: "42"}, {input: 5 -7, answer: "-2"}]
"""


def cases(slow=()):
    return [
        pytest.param(
            files, id=f"{language}: {name}", marks=[pytest.mark.exhaustive] if language in slow else []
        )
        for language, name, files in PROJECTS
    ]


@pytest.fixture(scope="module")
def problem(tmp_path_factory):
    (path := tmp_path_factory.mktemp("problem") / "sum.yaml").write_text(SUM)
    return load_problem(str(path))


@pytest.mark.parametrize("files", cases())
def test_what_the_entry_point_needs_is_kept_in_any_order(files):
    kept = [name for name in files if not name.startswith("-")]
    items = [(name.removeprefix("-"), text.encode()) for name, text in files.items()]
    for seed in range(3):
        random.Random(seed).shuffle(items)
        assert program_in(dict(items))[1] == [kept[0], *sorted(kept[1:])]


@pytest.mark.parametrize("files", cases(slow=("cpp", "csharp", "go", "java", "rust", "swift")))
def test_a_right_project_is_accepted(files, tmp_path, problem, sandbox, needs):
    needs(language_of(next(iter(files))).id)
    for name, text in files.items():
        (path := tmp_path / name.removeprefix("-")).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text + "\n", encoding="utf-8")
    result = judge(problem, read_source(tmp_path), sandbox, explain=False)
    assert result.verdict == "AC", result.compiler_messages or result.failure


def test_a_syntax_error_in_an_es_module_is_a_compile_error(problem, sandbox):
    source = Source("javascript", {"a.js": b"import fs from 'fs';\nconsole.log(fs.readFileSync(0);"})
    assert judge(problem, source, sandbox, explain=False).verdict == "CE"
