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


ADD = "# Adds two numbers. {}\r\nprint(sum(map(int, input().split())))\r\n"
RTF = rb"""{\rtf1\ansi\ansicpg1252{\fonttbl\f0\fswiss Helvetica;}
\f0\fs24 if \{1\}:\
\tab print(sum(map(int, input().split(\'93 \'94))))\par
}"""
ADD_IN_C = (
    '#include <stdio.h>\nint main() {{ int a, b; scanf("%d %d", &a, &b);\n// {}\na += b;\nprintf("%d", a); }}'
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.py", ADD.format("").encode("utf-16")),
        ("a.py", ADD.format("").encode("utf-16-be")),
        ("a.py", ADD.format("Größe der Summe").encode("cp1252")),
        ("a.py", ADD.format("두 수를 더한다").encode("cp949")),
        ("a.py", "if 1:\n\xa0\xa0print(sum(map(int,\u200b input().split())) * ord('\xa0') // 160)".encode()),
        ("a.py", RTF),
        ("a.c", ADD_IN_C.format("合計の表").encode("shift_jis")),  # its last byte is a backslash
        ("a.c", ADD_IN_C.format("").replace("int ", "int\xa0").encode()),
    ],
)
def test_a_file_as_an_editor_saved_it_is_accepted(name, content, problem, sandbox):
    source = Source("c" if name.endswith(".c") else "python", {name: content})
    assert judge(problem, source, sandbox, explain=False).verdict == "AC"


def test_a_syntax_error_in_an_es_module_is_a_compile_error(problem, sandbox):
    source = Source("javascript", {"a.js": b"import fs from 'fs';\nconsole.log(fs.readFileSync(0);"})
    assert judge(problem, source, sandbox, explain=False).verdict == "CE"


def test_test_data_may_be_in_utf_16(tmp_path):
    (tmp_path / "1.in").write_bytes("3 4\r\n".encode("utf-16"))
    (tmp_path / "1.ans").write_bytes("7\r\n".encode("utf-16"))
    (tmp_path / "p.yaml").write_text(SUM[: SUM.index("    tests:")] + "    tests: [{files: '*.in'}]")
    test = load_problem(str(tmp_path / "p.yaml")).groups()[-1].tests[0]
    assert (test.input(), test.answer()) == (b"3 4\n", b"7\n")
