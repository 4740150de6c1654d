import random
from pathlib import Path

import pytest
import yaml

from judge import grade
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
SUM = Path(__file__).with_name("sum.yaml")


RIGHT_SUBMISSIONS = [
    pytest.param(
        problem,
        language,
        files,
        id=f"{language}: {name}",
        marks=[] if (problem, language) == ("sum", "python") else [pytest.mark.exhaustive],
    )
    for problem, by_language in yaml.safe_load(
        Path(__file__).with_name("right_submissions.yaml").read_bytes()
    ).items()
    for language, submissions in by_language.items()
    for name, files in submissions.items()
]


def cases(slow=()):
    return [
        pytest.param(
            files, id=f"{language}: {name}", marks=[pytest.mark.exhaustive] if language in slow else []
        )
        for language, name, files in PROJECTS
    ]


@pytest.fixture(scope="module")
def problem():
    return load_problem(str(SUM))


@pytest.mark.parametrize("files", cases())
def test_what_the_entry_point_needs_is_kept_in_any_order(files):
    kept = [name for name in files if not name.startswith(("-", "~"))]
    items = [(name.lstrip("-~"), text.encode()) for name, text in files.items()]
    for seed in range(3):
        random.Random(seed).shuffle(items)
        assert program_in(dict(items))[1] == [kept[0], *sorted(kept[1:])]


@pytest.mark.parametrize("files", cases(slow=("cpp", "csharp", "go", "java", "rust", "swift")))
def test_a_right_project_is_accepted(files, tmp_path, problem, sandbox, needs):
    needs(language_of(next(iter(files))).id)
    result = judge(problem, saved(files, tmp_path), sandbox, explain=False)
    assert result.verdict == "AC", result.compiler_messages or result.failure


def saved(files, folder):
    for name, text in files.items():
        (path := folder / name.lstrip("-~")).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text + "\n", encoding="utf-8")
    return read_source(folder)


@pytest.mark.parametrize(("id", "language", "files"), RIGHT_SUBMISSIONS)
def test_a_right_submission_is_accepted(id, language, files, tmp_path, problem, sandbox, needs):
    needs(language)
    problem = problem if id == "sum" else load_problem(id)
    result = judge(problem, saved(files, tmp_path), sandbox, explain=False, samples_only=id != "sum")
    assert result.verdict == "AC", result.compiler_messages or result.failure


MAIN_C = '#include "maths.h"\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d", add(a, b)); }'
HEADER = "#include <stdio.h>\nint add(int, int);"
ADDS, SUBTRACTS = (f"int add(int a, int b) {{ return a {sign} b; }}" for sign in "+-")


@pytest.mark.parametrize(("wrong", "right"), [("maths.c", "other.c"), ("sums.c", "sums_old.c")])
def test_a_wrong_helper_is_not_replaced_where_its_name_shows_that_it_is_meant(
    wrong, right, tmp_path, problem, sandbox
):
    source = saved({"main.c": MAIN_C, "maths.h": HEADER, wrong: SUBTRACTS, right: ADDS}, tmp_path)
    assert judge(problem, source, sandbox, explain=False).verdict == "WA"


@pytest.mark.exhaustive
def test_of_two_helpers_the_hidden_tests_choose_and_the_result_says_so(tmp_path, problem, sandbox):
    files = {
        "main.c": MAIN_C,
        "maths.h": HEADER,
        "a.c": ADDS.replace("+ b", "+ (b > 0) * b"),
        "second.c": ADDS,
    }
    result = judge(problem, saved(files, tmp_path), sandbox, explain=False)
    assert (result.verdict, result.notes) == (
        "AC",
        ["It was built with second.c and without a.c, as it does better that way."],
    )


def test_a_file_that_may_be_loaded_is_left_out_if_it_does_not_compile(tmp_path, problem, sandbox):
    files = {
        "main.py": "import importlib\nprint(importlib.import_module('ma' + 'ths').add(*map(int, input().split())))",
        "maths.py": "def add(a, b): return a + b",
        "legacy.py": "def show(a):\n    print a",
    }
    assert judge(problem, saved(files, tmp_path), sandbox, explain=False).verdict == "AC"


def test_a_syntax_error_in_an_es_module_is_a_compile_error(problem, sandbox):
    source = Source("javascript", {"a.js": b"import fs from 'fs';\nconsole.log(fs.readFileSync(0);"})
    assert judge(problem, source, sandbox, explain=False).verdict == "CE"


@pytest.mark.exhaustive
def test_a_main_file_that_fails_beside_another_that_passes_gets_no_silent_zero(tmp_path):
    right = "print(sum(map(int, input().split())))"
    people = {
        "scratch": {"main.py": "print('Hello', input())", "q1.py": right},
        "example": {"maths.py": "def add(a, b): return a + b", "examples/run.py": "import maths\n" + right},
        "wrong": {"main.py": "print(input())", "old/main.py": right, "first_draft.py": right},
    }
    sources = {name: saved(files, tmp_path / "submissions" / name) for name, files in people.items()}
    assert sources["scratch"].notes == ("main.py was taken as the main file. It does not use q1.py.",)

    batch = grade(tmp_path / "submissions", SUM, out=tmp_path / "out", explain=False, jobs=1)

    assert {entry.person.author: entry.result.score for entry in batch.entries} == {
        "example": 100,
        "wrong": 0,
    }
    (flag,) = batch.attention
    assert flag.person.author == "scratch"
    assert "q1.py passes them" in flag.reason
